#include "once.glsl"
const int outer = once * 15;

#version 450
// flags: -V -Iheaders/system
#extension GL_GOOGLE_include_directive : require
#include "headers/outer.glsl"
#include "headers/once.glsl"
#include "headers/once.glsl"
#include <angled.glsl>
void main()
{
    int a = outer + once + angled; // has: OpStore %a %int_321$
    int b = __LINE__;              // has: OpStore %b %int_11$
}

#version 450
// flags: -V --diagnostics=gcc -E
// extension: GL_GOOGLE_include_directive
// extension: GL_ARB_shading_language_include
// without: nothing
#include "included.glsl" // has: float included

void main()
{
}

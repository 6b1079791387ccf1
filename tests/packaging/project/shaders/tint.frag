#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#include "brightness.glsl"

#ifndef CHANNEL
#define CHANNEL r
#endif

layout(location = 0) out vec4 color;

void main()
{
    color = vec4(0, 0, 0, 1);
    color.CHANNEL = float16_t(gl_FragCoord.z) * float16_t(BRIGHTNESS);
}

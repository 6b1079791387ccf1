#version 310 es
// flags(vulkan): -V
// flags(checker): -DCHECKER
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#include <demi/sampling.glsl>
#include <demi/sampling.glsl>
layout(binding = 0) uniform highp sampler2D combined;
layout(location = 0) in f16vec2 p;
layout(location = 0) out highp vec4 c;
#ifdef VULKAN
layout(binding = 1) uniform highp texture2D image;
layout(binding = 2) uniform highp sampler filtering;
#endif
void main()
{
    c = textureSampleBaseClampToEdge(combined, p);
#ifdef VULKAN
    c += textureSampleBaseClampToEdge(image, filtering, vec2(p));
#endif
} // count(vulkan): 2 FClamp // count(vulkan): 2 OpImageSampleExplicitLod .* Lod %float_0$

// Sampling functions that GLSL lacks. This is plain GLSL: demi finds it by itself, and other compilers with -I.
#ifndef DEMI_SAMPLING_GLSL
#define DEMI_SAMPLING_GLSL

// WGSL's function of the same name: level 0, with the coordinate kept half a texel from each edge, so that a filter
// never wraps round. Half coordinates widen to float on the way in, since a half cannot place a texel of a large image.
highp vec4 textureSampleBaseClampToEdge(highp sampler2D image, highp vec2 coordinate)
{
    highp vec2 margin = 0.5 / vec2(textureSize(image, 0));
    return textureLod(image, clamp(coordinate, margin, 1.0 - margin), 0.0);
}

#ifdef VULKAN
highp vec4 textureSampleBaseClampToEdge(highp texture2D image, highp sampler filtering, highp vec2 coordinate)
{
    highp vec2 margin = 0.5 / vec2(textureSize(sampler2D(image, filtering), 0));
    return textureLod(sampler2D(image, filtering), clamp(coordinate, margin, 1.0 - margin), 0.0);
}
#endif

#endif

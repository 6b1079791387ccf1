#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_GOOGLE_include_directive : require
layout(local_size_x = 2) in;
layout(binding = 0) buffer Data { f16vec4 stored[2]; vec4 wide[2][24]; };

#include "planted.glsl"
#define KEEP(value) wide[gl_LocalInvocationIndex][count++] = vec4(value)

void main()
{
    // The compiler cannot know that this is 1.
    float one = float(gl_NumWorkGroups.y);
    float16_t big = float16_t(300.0 * one), tiny = float16_t(0.0001 * one);
    int count = 0;

    // Passing a wrong value on is no new fault.
    float16_t infinite = big * big;                            // fault: overflows
    float16_t lost = tiny * tiny;                              // fault: flushed
    KEEP(infinite + big);
    KEEP(lost * 2.0hf);
    KEEP(f16vec4(infinite, lost, big, tiny));
    KEEP(mix(f16vec2(infinite, lost), f16vec2(big), bvec2(one < 0.0)).xyxy);
    stored[gl_LocalInvocationIndex].xy = f16vec2(infinite, lost);

    float16_t no_number = sqrt(-big);                          // fault: NaN
    KEEP(no_number + big);
    KEEP(infinite - big * 200.0hf * infinite);                 // fault: NaN
    KEEP(big / float16_t(one - 1.0));                          // fault: overflows
    KEEP(exp(-big / 10.0hf));                                  // fault: flushed
    KEEP(f16vec4(1, big, 2, 3) * big + tiny * tiny * tiny);    // fault: overflows

    KEEP(float16_t(1e5 * one));                                // fault: overflows
    KEEP(float16_t(1e-9lf * one));                             // fault: flushed
    KEEP(float16_t(int(one) << 20));                           // fault: overflows
    stored[gl_LocalInvocationIndex].zw = f16vec2(vec2(one, 1e5 * one)); // fault: overflows

    f16mat2 matrix = f16mat2(big), huge = f16mat2(infinite);
    KEEP(matrix * matrix);                                     // fault: overflows
    KEEP(matrix / tiny);                                       // fault: overflows
    KEEP(huge - f16mat2(infinite * big));                      // fault: NaN
    KEEP(dot(f16vec2(big), f16vec2(big, 1)));                  // fault: overflows
    KEEP(subgroupAdd(big * 200.0hf));                          // fault: overflows

    float16_t sum = big
                    + big
                    * big                                      // fault: overflows
                    + square(big)
                    - 1.0hf;
    KEEP(sum);

    float16_t product;
    for (int i = 0; i < 3; i++) {
        product = big + float16_t(i);
        product *= big;                                        // fault: overflows
    }
    KEEP(product);
}

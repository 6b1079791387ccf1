#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// It goes to the ends of the range, cancels, and makes true zeros, but nothing leaves the range.
layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer Input { vec4 given[16]; };
layout(binding = 1) buffer Output { f16vec4 results[16][3]; };

void main()
{
    uint i = gl_GlobalInvocationID.x;
    float16_t one = float16_t(gl_NumWorkGroups.y), infinite = float16_t(uintBitsToFloat(0x7F800000u * uint(one)));
    f16vec4 v = f16vec4(1.0 + abs(given[i]));
    results[i][0] = normalize(v) * dot(v, v) + sqrt(v);
    results[i][1] = f16vec4(one * 65504.0hf, one * 0x1p-14hf * 0.5hf, one - 1.0hf, (one - 1.0hf) * v.x);
    results[i][2] = f16vec4(min(infinite * 2.0hf, v.y), v.z / infinite, floor(one * 0.5hf), step(9.0hf, one));
}

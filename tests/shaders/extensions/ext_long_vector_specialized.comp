#version 460
// flags: --target-env vulkan1.3
// needs: spirv-val 2026.1
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { int index; float result; };
layout(constant_id = 0) const int SIZE = 5;

const vector<int, 5> steps = vector<int, 5>(1, 2, 3, 4, 5);
const vector<int, 5> doubled = steps + steps; // has: OpStore %doubled

void main()
{
    mediump vector<float, SIZE> listed = vector<float, SIZE>(1, 2, 3, 4, result); // lacks: RelaxedPrecision
    result = vec4(listed).y + doubled[index];                                     // has: OpCompositeConstruct %v4float

    coopvecNV<int, 5> counts = coopvecNV<int, 5>(index);
    counts++;                         // has: OpIAdd
    index = (counts % counts)[index]; // warning: a cooperative vector has no '%' // has: OpSMod
}

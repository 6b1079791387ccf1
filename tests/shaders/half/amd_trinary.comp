#version 450
#extension GL_AMD_gpu_shader_half_float : require
// extension: GL_AMD_shader_trinary_minmax
// has: OpExtension "SPV_AMD_shader_trinary_minmax" // lacks: SPV_AMD_gpu_shader
layout(binding = 0) buffer Data { float16_t a, b, c; f16vec3 v; };
void main()
{
    a = min3(a, b, c);         // has: OpExtInst %half %[0-9]+ FMin3AMD
    v = max3(v, v.yzx, v.zxy); // then: OpExtInst %v3half %[0-9]+ FMax3AMD
    a = mid3(a, b, c);         // then: OpExtInst %half %[0-9]+ FMid3AMD
}

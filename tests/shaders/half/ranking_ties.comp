#version 450
// flags(amd): -V "-P#extension GL_AMD_gpu_shader_half_float : require"
// flags(explicit): -V "-P#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require"
layout(binding = 0) buffer Data { float16_t h; float f; };
void main()
{
    f = max(h, 0.0);    // has(amd): OpExtInst %float %[0-9]+ FMax // error(explicit): ambiguous
    f = mix(h, h, 0.5); // has(amd): OpExtInst %float %[0-9]+ FMix // error(explicit): ambiguous
}

#version 450
#extension GL_AMD_gpu_shader_half_float : require
// Any part of the explicit extension changes the ranking.
// flags(amd): -V
// flags(explicit): -V "-P#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require"
layout(binding = 0) buffer Data { float16_t h; double d; };
int g(float x) { return 32; }
int g(double x) { return 64; }
void main()
{
    d = max(h, 0);      // has(amd): OpExtInst %float %[0-9]+ FMax // has(explicit): OpExtInst %double %[0-9]+ FMax
    d = clamp(h, 0, 1); // has(amd): OpExtInst %float %[0-9]+ FClamp // has(explicit): OpExtInst %double %[0-9]+ FClamp
    d = g(h);           // has(amd): OpReturnValue %int_32$ // has(explicit): OpReturnValue %int_64$
} // count: 1 OpReturnValue

#version 310 es
// flags(amd): -V "-P#extension GL_AMD_gpu_shader_half_float : require"
// flags(explicit): -V "-P#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require"
void main()
{
    float16_t h = 1.0hf;
    h = sin(h);  // has(explicit): OpExtInst %half %[0-9]+ Sin
    float f = h; // error(amd): cannot convert float16_t to float
}

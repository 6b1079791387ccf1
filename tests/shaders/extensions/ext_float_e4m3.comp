#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_float_e4m3
layout(binding = 0) buffer Data { floate4m3_t narrow; }; // has: OpTypeFloat 8 Float8E4M3EXT$

void main()
{
    narrow = floate4m3_t(448.0); // stores: 0x7E
}

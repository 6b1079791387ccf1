#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_float_e5m2
layout(binding = 0) buffer Data { floate5m2_t narrow; }; // has: OpTypeFloat 8 Float8E5M2EXT$

void main()
{
    narrow = floate5m2_t(-1.5); // stores: 0xBE
}

#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_bfloat16
layout(binding = 0) buffer Data { bfloat16_t narrow; float wide; }; // has: OpTypeFloat 16 BFloat16KHR$

void main()
{
    narrow = bfloat16_t(wide); // has: OpFConvert
    narrow = bfloat16_t(1.01171875); // stores: 0x3F82
}

#version 450
// extension: GL_EXT_shader_16bit_storage
layout(binding = 0) buffer Data { float16_t narrow; float wide; }; // has: OpCapability StorageBuffer16BitAccess$

void main()
{
    wide = float(narrow); // lacks: OpCapability Float16
}

#version 450
// extension: GL_EXT_shader_8bit_storage
layout(binding = 0) buffer Data { uint8_t narrow; uint wide; }; // has: OpCapability (UniformAnd)?StorageBuffer8BitAccess$

void main()
{
    wide = uint(narrow); // lacks: OpCapability Int8
}

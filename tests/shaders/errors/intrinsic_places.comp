#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 1) int value;                 // error: only a function can be a spirv_instruction
spirv_instruction(id = 1, id = 2) void twice();      // error: 'id' is repeated
void plain(spirv_literal int word) {}                // error: only a parameter of a spirv_instruction can be spirv_literal

void main() {}

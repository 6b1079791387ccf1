#version 450
#extension GL_EXT_spirv_intrinsics : require
int n;
spirv_instruction(extensions = [1], id = 1) void a();          // error: expected a string
spirv_instruction(capabilities = ["Shader"], id = 1) void b(); // error: expected a number
spirv_instruction(name = 1, id = 1) void c(); // error: expected id = N, set = "...", extensions = [...] or capabilities
spirv_instruction(set = "GLSL.std.450") void d(); // error: this needs the number of a SPIR-V instruction or enumerant
spirv_decorate(30, n) float e;                                 // error: spirv_decorate needs a constant here
spirv_instruction(set = "\q", id = 1) void f();                // error: '\q' is not an escape sequence
spirv_decorate(30, n = [1]) float g; // error: a list in braces can only initialise a declaration

void main() {}

#version 450
// extension: GL_EXT_uniform_buffer_unsized_array
// needs: spirv-val 2026.1
layout(binding = 0) uniform Table { vec4 rows[]; }; // has: OpTypeRuntimeArray %v4float$
layout(binding = 1) buffer Data { int at; };

void main()
{
    at = int(rows[at].x);
}

#version 450
// flags: --target-env vulkan1.3
// extension: GL_EXT_shader_64bit_indexing
// needs: spirv-val 2026.2
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#pragma shader_64bit_indexing  // has: OpExecutionMode %main Shader64BitIndexingEXT$
#pragma promote_uint32_indices
layout(binding = 0) buffer Data { int64_t count; uint i; float few[3]; float many[]; };

void main()
{
    count = many.length64();    // has: OpArrayLength %ulong
    count = few.length64();     // has: OpStore %[0-9]+ %long_3$
    many[i] = 0.0;              // has: OpUConvert %ulong
    many[5000000000l] = 1.0;    // has: OpAccessChain .* %long_5000000000$
}

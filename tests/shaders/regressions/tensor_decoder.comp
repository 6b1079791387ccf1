#version 450
// flags: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Data { float data[]; };
layout(buffer_reference) buffer Block { float value; };

float fits(const in Block block, const in uint at[2], const in uint within[2]) { return block.value; }
int other_result(const in Block block, const in uint at[2], const in uint within[2]) { return 1; }
float other_rank(const in Block block, const in uint at[3], const in uint within[2]) { return 1.0; }
float no_block(const in uint at[2], const in uint within[2]) { return 1.0; }
float writes(const in Block block, const in uint at[2], out uint within[2]) { return 1.0; }

void main()
{
    coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> matrix;
    tensorLayoutNV<2> tensor = createTensorLayoutNV(2);
    coopMatLoadTensorNV(matrix, data, 0, tensor, fits);
    coopMatLoadTensorNV(matrix, data, 0, tensor, other_result); // error: 'other_result' must return float
    coopMatLoadTensorNV(matrix, data, 0, tensor, other_rank);   // error: 'other_rank' must
    coopMatLoadTensorNV(matrix, data, 0, tensor, no_block);     // error: 'no_block' must
    coopMatLoadTensorNV(matrix, data, 0, tensor, writes);       // error: all 'const in'
}

#version 460
// flags: --target-env vulkan1.3
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_spirv_intrinsics : require
#extension GL_EXT_null_initializer : require
layout(binding = 0) buffer Data { tensorViewNV<2> view; }; // error: a block cannot hold

void main()
{
    tensorLayoutNV<2> layouts[2];
    layouts == layouts;          // error: '==' cannot be applied
    tensorLayoutNV<2> zero = {}; // error: has no zero

    spirv_type(id = 21, 32, 0) spelled[2];
    spelled != spelled; // error: '!=' cannot be applied

    bool(coopvecNV<int, 4>(1)); // error: bool cannot be made from
}

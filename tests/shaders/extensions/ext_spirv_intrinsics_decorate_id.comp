#version 460
#extension GL_EXT_spirv_intrinsics : require
// flags: --target-env vulkan1.3
// The constant must come before the variable that it decorates. 27 is UniformId, and 3 is the scope Subgroup.
layout(binding = 0) buffer Data { float result; };
spirv_decorate_id(27, 3) float same; // has: OpDecorateId %same UniformId %int_3$

void main() { result = same; }

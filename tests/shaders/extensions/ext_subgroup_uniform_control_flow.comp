#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_subgroup_uniform_control_flow
void main() [[subgroup_uniform_control_flow]] {} // has: SubgroupUniformControlFlowKHR$

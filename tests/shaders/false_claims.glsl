#version 450
// flags: -V -S comp
#extension GL_ARB_gpu_shader_int64 : enable // hass: misspelt
#extension GL_KHR_not_claimed : enable
void main() { int i = 1; } // error: not supported
// invalid: anything
// has: OpNothing
// lacks: OpReturn
// count: 2 OpReturn
// has: OpReturn // then: OpCapability
// extension: GL_EXT_scalar_block_layout
// stores: 2
// stores: 1

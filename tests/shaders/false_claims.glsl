#version 450
// flags: -V -S comp
#extension GL_ARB_gpu_shader_int64 : enable // hass: misspelt
#extension GL_KHR_not_claimed : enable
void main() {} // error: not supported
// invalid: anything
// has: OpNothing
// lacks: OpReturn
// count: 2 OpReturn
// has: OpReturn // then: OpCapability

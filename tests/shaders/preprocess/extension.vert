#version 450
#extension GL_NONE_such : enable  // warning: extension not supported: GL_NONE_such
#extension GL_NONE_such : require // error: extension not supported: GL_NONE_such
#extension all : enable           // error: warn or disable
#extension GL_ARB_gpu_shader_int64 : maybe // error: require, enable, warn or disable
#extension GL_ARB_gpu_shader_int64 : enable
int64_t allowed;
#extension GL_ARB_gpu_shader_int64 : warn
const bool warned = 1l > 0; // warning: set to warn
#extension GL_ARB_gpu_shader_int64 : disable
const bool refused = 1l > 0; // error: GL_ARB_gpu_shader_int64
void main() {}

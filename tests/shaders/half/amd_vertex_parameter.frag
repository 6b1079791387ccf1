#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
// has: OpExtension "SPV_AMD_shader_explicit_vertex_parameter" // has: OpExtension "SPV_AMD_gpu_shader_half_float"
layout(location = 0) __explicitInterpAMD in f16vec2 v;
layout(location = 0) out f16vec2 result;
void main() { result = interpolateAtVertexAMD(v, 2); } // has: OpExtInst %v2half %[0-9]+ InterpolateAtVertexAMD %v %uint_2$

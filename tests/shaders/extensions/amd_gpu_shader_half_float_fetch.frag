#version 450
// flags: -G
// extension: GL_AMD_gpu_shader_half_float_fetch
#extension GL_AMD_gpu_shader_half_float : require
layout(binding = 0) uniform f16sampler2D picture; // has: OpCapability Float16ImageAMD$

void main()
{
    gl_FragDepth = texture(picture, vec2(0)).x; // has: OpImageSampleImplicitLod %v4half
}

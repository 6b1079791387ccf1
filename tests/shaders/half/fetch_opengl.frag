#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
// flags(read): -G -DREAD
// flags(query): -G
// has: OpCapability Float16ImageAMD$ // has: OpCapability Float16$ // has: "SPV_AMD_gpu_shader_half_float_fetch"
layout(binding = 0) uniform f16sampler2D colours; // has: OpTypeImage %half 2D
layout(location = 0) out vec4 c;
void main()
{
    c.xy = textureSize(colours, 0);
#ifdef READ
    c = texture(colours, f16vec2(c)); // has(read): OpFConvert %v2float // then(read): OpImageSampleImplicitLod %v4half
#endif
}

#version 450
#extension GL_AMD_gpu_shader_half_float : require
// extension: GL_AMD_gpu_shader_half_float_fetch
// Vulkan has no half image types, so texels are converted.
// lacks: OpTypeImage %half // lacks: Float16ImageAMD // lacks: SPV_AMD
layout(binding = 0) uniform f16sampler2D colours;
layout(binding = 1) uniform f16sampler2DShadow depths;
layout(binding = 2) uniform f16texture3D volume;
layout(binding = 3) uniform sampler filtering;
layout(binding = 4, rgba16f) uniform f16image2D picture;
layout(binding = 5, input_attachment_index = 0) uniform f16subpassInput below;
layout(location = 0) in f16vec3 p;
layout(location = 0) out f16vec4 c;
void main()
{
    c = texture(colours, vec2(p));           // has: OpImageSampleImplicitLod %v4float // then: OpFConvert %v4half
    c += texture(colours, p.xy, p.z);        // then: OpImageSampleImplicitLod %v4float .* Bias // then: OpFAdd %v4half
    c += textureLod(colours, p.xy, p.z);     // then: OpImageSampleExplicitLod %v4float .* Lod
    c += textureGrad(colours, p.xy, p.yz, p.zx); // then: OpImageSampleExplicitLod %v4float .* Grad
    c += textureGather(colours, p.xy, 1);    // then: OpImageGather %v4float
    c += texelFetch(colours, ivec2(1), 0);   // then: OpImageFetch %v4float
    c.x += texture(depths, p.xy, 0.5);       // then: OpImageSampleDrefImplicitLod %float .* %float_0_5$
    c += texture(f16sampler3D(volume, filtering), p); // then: OpSampledImage
    c += subpassLoad(below);                 // then: OpImageRead %v4float
    c += imageLoad(picture, ivec2(0));       // then: OpImageRead %v4float
    imageStore(picture, ivec2(0), c);        // then: OpFConvert %v4float // then: OpImageWrite
    vec2 level = textureQueryLod(colours, p.xy); // then: OpImageQueryLod %v2float
}

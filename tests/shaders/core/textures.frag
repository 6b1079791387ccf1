#version 450
layout(binding = 0) uniform sampler2D plain;          // has: OpTypeImage %float 2D 0 0 0 1 Unknown
layout(binding = 1) uniform sampler2DShadow shadow;   // has: OpTypeImage %float 2D 1 0 0 1 Unknown
layout(binding = 2) uniform isampler2DArray layers;   // has: OpTypeImage %int 2D 0 1 0 1 Unknown
layout(binding = 3) uniform sampler2DMS samples;      // has: OpTypeImage %float 2D 0 0 1 1 Unknown
layout(binding = 4) uniform usamplerBuffer texels;    // has: OpCapability SampledBuffer
layout(binding = 5) uniform samplerCubeArrayShadow cubes; // has: OpCapability SampledCubeArray
layout(binding = 6) uniform sampler1D line;           // has: OpCapability Sampled1D
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 c;
void main()
{
    c = texture(plain, p.xy);                       // has: OpImageSampleImplicitLod %v4float %[0-9]+ %[0-9]+$
    c = texture(line, p.x, 2.0);                    // then: OpImageSampleImplicitLod .* Bias %float_2$
    c = textureLod(plain, p.xy, 3.0);               // then: OpImageSampleExplicitLod .* Lod %float_3$
    c = textureOffset(plain, p.xy, ivec2(1));       // then: OpImageSampleImplicitLod .* ConstOffset %
    c = textureGrad(plain, p.xy, p.zw, p.wz);       // then: OpImageSampleExplicitLod .* Grad %[0-9]+ %[0-9]+$
    c = textureProj(plain, p);                      // then: OpImageSampleProjImplicitLod
    c = textureProjLodOffset(plain, p.xyz, 1.0, ivec2(1)); // then: OpImageSampleProjExplicitLod .* Lod\|ConstOffset %float_1 %
    c.x = texture(shadow, p.xyz);                   // then: OpImageSampleDrefImplicitLod %float
    c.x = textureProjLod(shadow, p, 0.0);           // then: OpImageSampleProjDrefExplicitLod %float
    c.x = texture(cubes, p, 0.5);                   // then: OpImageSampleDrefImplicitLod .* %float_0_5$
    c = texelFetch(layers, ivec3(p), 2);            // then: OpImageFetch %v4int .* Lod %int_2$
    c = texelFetch(samples, ivec2(p), 3);           // then: OpImageFetch .* Sample %int_3$
    c = texelFetch(texels, 4);                      // then: OpImageFetch %v4uint %[0-9]+ %int_4$
    c = textureGather(plain, p.xy, 2);              // then: OpImageGather .* %int_2$
    c = textureGather(shadow, p.xy, 0.5);           // then: OpImageDrefGather .* %float_0_5$
    c = textureGatherOffset(plain, p.xy, ivec2(p)); // then: OpImageGather .* %int_0 Offset %
    c = textureGatherOffsets(plain, p.xy, ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3))); // then: ConstOffsets %
    c.xyz = textureSize(layers, 1);                 // then: OpImageQuerySizeLod %v3int %[0-9]+ %int_1$
    c.xy = textureSize(samples);                    // then: OpImageQuerySize %v2int
    c.xy = textureQueryLod(plain, p.xy);            // then: OpImageQueryLod %v2float
    c.x = textureQueryLevels(plain);                // then: OpImageQueryLevels
    c.x = textureSamples(samples);                  // then: OpImageQuerySamples
}
// has: OpCapability ImageQuery // has: OpCapability ImageGatherExtended

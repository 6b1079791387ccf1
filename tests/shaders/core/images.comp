#version 450
layout(binding = 0, rgba16f) readonly uniform image2D source; // has: 2D 0 0 0 2 Rgba16f // has: %source NonWritable
layout(binding = 1) writeonly uniform image3D target;         // has: OpCapability StorageImageWriteWithoutFormat
layout(binding = 2, r32i) uniform iimage2D counts;
layout(binding = 3, rg8) uniform image2DMS samples;           // has: OpCapability StorageImageExtendedFormats
layout(binding = 4, r32ui) uniform uimageBuffer texels;       // has: OpCapability ImageBuffer
void main()
{
    ivec2 at = imageSize(source);                             // has: OpImageQuerySize %v2int
    imageStore(target, ivec3(at, 0), imageLoad(source, at));  // then: OpImageRead %v4float // then: OpImageWrite
    imageStore(samples, at, 2, vec4(imageSamples(samples)));  // then: OpImageQuerySamples // then: OpImageWrite .* Sample %int_2$
    imageAtomicMin(counts, at, 1);                            // then: OpImageTexelPointer // then: OpAtomicSMin %int
    imageAtomicMax(texels, 0, 1u);                            // then: OpAtomicUMax %uint
    imageAtomicCompSwap(counts, at, 5, 6);                    // then: OpAtomicCompareExchange .* %int_6 %int_5$
}
// lacks: ReadWithoutFormat

#version 460
// flags: --target-env vulkan1.3
// flags(old): --target-env vulkan1.1
// extension: GL_EXT_descriptor_heap
// count: 1 BuiltIn ResourceHeapEXT
// count: 1 BuiltIn SamplerHeapEXT
// lacks: Binding|DescriptorSet|RuntimeDescriptorArray
layout(descriptor_heap) uniform texture2D textures[]; // has: OpConstantSizeOfEXT
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, descriptor_stride = 64, r32ui) coherent uniform uimage2D counters[]; // has: ArrayStrideIdEXT %uint_64
layout(descriptor_heap) buffer Items { uint total; float items[]; } lists[]; // has: OpTypeBufferEXT StorageBuffer
layout(descriptor_heap) uniform Tint { vec4 tint; } tints[4];                // has: OpTypeBufferEXT Uniform
layout(location = 0) flat in int index;
layout(location = 0) out vec4 colour;

vec4 middle(texture2D image, sampler how) // has: OpFunctionParameter %_ptr_UniformConstant$
{
    return texture(sampler2D(image, how), vec2(0.5));
}

void main()
{
    colour = middle(textures[index], samplers[1]) * tints[2].tint; // has: OpBufferPointerEXT %_ptr_Uniform_Tint
    colour.x += lists[index].items[lists[index].items.length() - 1]; // has: OpArrayLength
    atomicAdd(lists[0].total, imageAtomicAdd(counters[3], ivec2(0), 1u)); // has: OpUntypedImageTexelPointerEXT
    imageStore(counters[4], ivec2(0), uvec4(0)); // has: OpImageWrite .* MakeTexelAvailable
}

#version 460
// flags: --target-env vulkan1.3
// extension: GL_EXT_structured_descriptor_heap

#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(constant_id = 0) const uint start = 1024;
layout(push_constant) uniform Push { uint offsets[2]; uint which; } push;

layout(buffer_type) uniform Light { vec4 colour; };
layout(buffer_type) buffer Result { uint count; float16_t level; vec4 texels[]; };

struct Placement { vec3 scale; bool is_shown; float weights[2]; };
struct Material { texture2D albedo; Light light; Placement placement; };

// has: OpDecorate %resource_heap BuiltIn ResourceHeapEXT
// has: OpDecorate %sampler_heap BuiltIn SamplerHeapEXT
// has: OpCapability StorageBuffer16BitAccess
// lacks: OpDecorate .* Binding

// With no descriptor in it, a block has the offsets of the scalar layout.
resourceheap Plain {
    uint first;                       // has: OpMemberDecorate %Plain 0 Offset 0
    vec3 second;                      // has: OpMemberDecorate %Plain 1 Offset 4
    layout(row_major) mat2x3 third;   // has: OpMemberDecorate %Plain 2 Offset 16 // has: OpMemberDecorate %Plain 2 RowMajor
    double fourth[];                  // has: OpMemberDecorate %Plain 3 Offset 40
} plain;

// A descriptor is aligned to its size.
layout(heap_offset = 256) resourceheap Sized {
    uint first;                                       // has: OpMemberDecorateIdEXT %Sized 0 OffsetIdEXT %uint_0$
    layout(descriptor_size = 64) buffer Result out_;  // has: OpMemberDecorateIdEXT %Sized 1 OffsetIdEXT %uint_64$
    layout(descriptor_size = 32) texture2D maps[3];   // has: OpMemberDecorateIdEXT %Sized 2 OffsetIdEXT %uint_128$
    mat2 turn;                                        // has: OpMemberDecorateIdEXT %Sized 3 OffsetIdEXT %uint_224$
    layout(offset = 512) uint late;                   // has: OpMemberDecorateIdEXT %Sized 4 OffsetIdEXT %uint_512$
    uint last;                                        // has: OpMemberDecorateIdEXT %Sized 5 OffsetIdEXT %uint_516$
} sized;                                              // has: ArrayStrideIdEXT %uint_32$
                                                      // has: OpMemberDecorate %Sized 3 MatrixStride 8

// Here the device gives the sizes.
layout(heap_offset = start) resourceheap {
    layout(r32ui) uimage2D counter;                   // has: OpTypeImage %uint 2D 0 0 0 2 R32ui
    layout(rgba8ui) uimage2D pictures[2];             // has: OpTypeImage %uint 2D 0 0 0 2 Rgba8ui
    layout(buffer_reference) buffer { uint value; } pointer;
    Material materials[];                             // has: OpConstantSizeOfEXT // has: OpSpecConstantOp %uint UDiv
} scene;

layout(heap_offset = push.offsets[1]) samplerheap Samplers { sampler samplers[]; };

// Each format has its own copy of the function.
// count: 2 OpImageRead
uvec4 corner(uimage2D image)
{
    return imageLoad(image, ivec2(0));
}

void count(uimage2D image)
{
    imageAtomicAdd(image, ivec2(0), 1u);              // has: OpUntypedImageTexelPointerEXT
}

void main()
{
    // has: OpUntypedAccessChainKHR %_ptr_UniformConstant %_runtimearr_uchar %resource_heap %int_256
    // has: OpUntypedAccessChainKHR %_ptr_UniformConstant %_runtimearr_uchar %resource_heap %start
    // has: OpBufferPointerEXT %_ptr_StorageBuffer_Result // has: OpBufferPointerEXT %_ptr_Uniform_Light
    uint i = atomicAdd(sized.out_.count, plain.first + sized.last + scene.pointer.value);
    uint room = uint(sized.out_.texels.length());     // has: OpArrayLength

    Placement placement = scene.materials[i].placement; // has: OpIMul %uint
    vec4 texel = textureLod(sampler2D(scene.materials[nonuniformEXT(i)].albedo, samplers[push.which]), sized.turn[1], 0.0);
    texel += scene.materials[2].light.colour * placement.weights[i] + texelFetch(sized.maps[room], ivec2(0), 0);
    texel.xyz += plain.third[i] + plain.second * float(plain.fourth[i]);

    count(scene.counter);
    if (scene.materials[i].placement.is_shown)
        sized.out_.texels[i] = texel + vec4(corner(scene.counter) + corner(scene.pictures[i]));
    sized.out_.level = float16_t(texel.x);
}

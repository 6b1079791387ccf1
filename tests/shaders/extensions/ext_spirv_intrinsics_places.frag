#version 460
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Data { spirv_type(id = 22, 32) spelled; int after; }; // has: OpMemberDecorate %Data 1 Offset 4$

// An input and an output may have one location.
layout(location = 1) spirv_storage_class(1) vec4 given; // has: %given = OpVariable .* Input$
layout(location = 1) spirv_storage_class(3) vec4 color; // has: %color = OpVariable .* Output$

spirv_instruction(set = "", id = 128) int add(int a, int b); // has: OpIAdd // lacks: OpExtInstImport ""

// 0 is RelaxedPrecision.
spirv_decorate(0) vec4 same(spirv_decorate(0) vec4 value) // has: OpDecorate %same Relaxed // has: OpDecorate %value Relaxed
{
    return value;
}

// The precision gives that decoration already, and it may not be repeated.
float twice(spirv_decorate(0) mediump float rough) { return rough * 2.0; } // count: 1 OpDecorate %rough Relaxed

void main()
{
    after = add(after, 2);
    color = same(given) * twice(given.x);
}

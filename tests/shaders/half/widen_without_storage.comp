#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// flags: -V --half=widen
// count: 1 OpCapability // lacks: OpTypeFloat 16
layout(binding = 0) buffer Data { vec2 f; uint u; };
shared f16vec2 kept; // has: %kept = OpVariable %_ptr_Workgroup_v2float
void main()
{
    kept = f16vec2(f);             // has: PackHalf2x16 // then: UnpackHalf2x16
    f = kept * unpackFloat2x16(u); // then: UnpackHalf2x16 // then: OpFMul %v2float
}

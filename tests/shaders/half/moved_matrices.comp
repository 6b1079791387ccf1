#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Halves that are only moved need no Float16, even through constructors, swizzles and chained assignments.
// lacks: OpCapability Float16 // lacks: OpF(Add|Mul)
layout(binding = 0) buffer Data { f16mat2 small; f16mat3 large; float16_t h; f16vec2 a, b; f16vec4 v; vec2 floats; };

void main()
{
    large = f16mat3(small); // has: OpLoad %(v2)?half // has: OpFConvert %half %float_1$
    small = f16mat2(h);
    a = b = v.wz;
    a = h.xx;
    v = f16vec4(floats, floats); // has: OpFConvert %v4half
    a = f16vec4(a, b).wx;
}

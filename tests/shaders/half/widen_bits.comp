#version 450
// flags: --half=widen --half-rounding=nearest --target-env vulkan1.2
#extension GL_EXT_shader_explicit_arithmetic_types : require
// A widened half is a float, so its bits come from packing, and it is rounded wherever that can be seen.
// lacks: OpCapability Float16
layout(binding = 0) buffer Data { f16vec2 pair; u16vec2 bits; double wide; mat2 floats; };

void main()
{
    bits = float16BitsToUint16(pair + pair); // has: OpFAdd %v2float // then: PackHalf2x16
    pair = uint16BitsToFloat16(bits) * pair; // then: UnpackHalf2x16 // then: OpFMul %v2float

    // A double is rounded to an odd float first, so that the two roundings give what one would.
    float16_t narrow = float16_t(wide); // then: OpFConvert %float // then: OpFOrdNotEqual // then: OpBitwiseOr
    pair.x += narrow;

    f16mat2 matrix = f16mat2(floats); // then: OpCompositeConstruct %mat2v2float
    pair = matrix * pair;             // then: OpMatrixTimesVector %v2float
}

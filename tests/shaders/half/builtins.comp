#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require
// lacks: OpTypeFloat 32 // lacks: SPV_AMD
layout(binding = 0) buffer Data { float16_t h; f16vec2 v; f16mat2 m; int i; int16_t s; u16vec2 us; uint u; bvec2 b; };
void main()
{
    v = atan(v, v);              // has: OpExtInst %v2half %[0-9]+ Atan2
    h = inversesqrt(h);          // then: OpExtInst %half %[0-9]+ InverseSqrt
    v = mod(v, h);               // then: OpFMod %v2half
    h = dot(v, v);               // then: OpDot %half
    m = inverse(m);              // then: OpExtInst %mat2v2half %[0-9]+ MatrixInverse
    b = lessThan(v, v);          // then: OpFOrdLessThan %v2bool
    h = ldexp(h, i);             // then: OpExtInst %half %[0-9]+ Ldexp
    h = frexp(h, s);             // then: FrexpStruct // then: OpSConvert %short // has: OpTypeStruct %half %int$
    u = packFloat2x16(v);        // then: OpBitcast %uint
    v = unpackFloat2x16(u);      // then: OpBitcast %v2half
    s = float16BitsToInt16(h);   // then: OpBitcast %short
    us = halfBitsToUint16(v);    // then: OpBitcast %v2ushort
    h = int16BitsToHalf(s);      // then: OpBitcast %half
    v = uint16BitsToFloat16(us); // then: OpBitcast %v2half
}

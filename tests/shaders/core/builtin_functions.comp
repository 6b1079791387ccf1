#version 450
layout(binding = 0) buffer Data { vec3 v; float f; int i; uint u; mat3 m; double d; uvec2 pair; };
void main()
{
    v = clamp(v, f, 1.0);              // has: OpExtInst %v3float %[0-9]+ FClamp
    i = clamp(i, 0, 9);                // then: SClamp
    u = min(u, 9u);                    // then: UMin
    i = abs(i) + sign(i);              // then: SAbs // then: SSign
    f = atan(f) + atan(f, f);          // then: Atan % // then: Atan2
    v = mod(v, f);                     // then: OpFMod %v3float
    v = mix(v, v, f);                  // then: FMix
    v = mix(v, -v, isnan(v));          // then: OpIsNan // then: OpSelect %v3float
    v = smoothstep(f, f, step(f, v));  // then: [ ]Step // then: SmoothStep
    f = fma(f, f, dot(v, v));          // then: OpDot // then: Fma
    f = dot(f, f);                     // then: OpFMul %float
    f = modf(f, v.x);                  // then: Modf
    f = ldexp(frexp(f, i), i);         // then: Frexp // then: Ldexp
    v = refract(normalize(v), cross(v, v), f); // then: Normalize // then: Cross // then: Refract
    m = inverse(transpose(m));         // then: OpTranspose // then: MatrixInverse
    m = outerProduct(v, v) * determinant(m); // then: OpOuterProduct // then: Determinant
    m = matrixCompMult(m, m);          // then: OpFMul %v3float
    u = floatBitsToUint(f);            // then: OpBitcast %uint
    u = packHalf2x16(unpackSnorm2x16(u)); // then: UnpackSnorm2x16 // then: PackHalf2x16
    d = packDouble2x32(pair);          // then: PackDouble2x32
    i = bitfieldExtract(i, 1, 2);      // then: OpBitFieldSExtract
    u = bitfieldExtract(u, 1, 2);      // then: OpBitFieldUExtract
    u = bitfieldInsert(u, bitfieldReverse(u), 1, 2); // then: OpBitReverse // then: OpBitFieldInsert
    i = bitCount(u) + findLSB(i) + findMSB(i) + findMSB(u); // then: OpBitCount // then: FindILsb // then: FindSMsb // then: FindUMsb
    u = uaddCarry(u, u, pair.x);       // then: OpIAddCarry
    u = usubBorrow(u, u, pair.y);      // then: OpISubBorrow
    umulExtended(u, u, pair.x, pair.y); // then: OpUMulExtended
    imulExtended(i, i, i, i);          // then: OpSMulExtended
}

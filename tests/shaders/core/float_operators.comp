#version 450
layout(binding = 0) buffer Data { float f; double d; vec2 v2; vec3 v3; mat2x3 m23; mat3x2 m32; mat3 m3; bool b; };
void main()
{
    f = f + f;      // has: OpFAdd %float
    d = d - f;      // then: OpFConvert %double // then: OpFSub %double
    v3 = v3 * v3;   // then: OpFMul %v3float
    v3 = f * v3;    // then: OpVectorTimesScalar
    v3 = f / v3;    // then: OpFDiv %v3float
    v3 = -v3;       // then: OpFNegate %v3float
    v3 = m23 * v2;  // then: OpMatrixTimesVector %v3float
    v2 = v3 * m23;  // then: OpVectorTimesMatrix %v2float
    m3 = m23 * m32; // then: OpMatrixTimesMatrix %mat3v3float
    m3 *= f;        // then: OpMatrixTimesScalar
    v3 *= m3;       // then: OpVectorTimesMatrix %v3float
    m23 = m23 + f;  // then: OpFAdd %v3float // then: OpFAdd %v3float
    b = f < f;      // then: OpFOrdLessThan %bool
    b = f == f;     // then: OpFOrdEqual %bool
    b = f != f;     // then: OpFUnordNotEqual %bool
    b = m32 == m32; // then: OpFOrdEqual %v2bool
}

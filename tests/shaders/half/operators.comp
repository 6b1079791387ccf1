#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// lacks: OpTypeFloat 32
layout(binding = 0) buffer Data { float16_t h; f16vec2 v; f16mat2 m; bool b; };
void main()
{
    h++;          // has: OpFAdd %half %[0-9]+ %half_0x1p_0$
    --h;          // then: OpFSub %half %[0-9]+ %half_0x1p_0$
    h = -h;       // then: OpFNegate %half
    b = h != v.x; // then: OpFUnordNotEqual %bool
    b = h == v.x; // then: OpFOrdEqual %bool
    b = h <= v.x; // then: OpFOrdLessThanEqual %bool
    b = h > v.x;  // then: OpFOrdGreaterThan %bool
    v *= h;       // then: OpVectorTimesScalar %v2half
    v = m * v;    // then: OpMatrixTimesVector %v2half
    v *= m;       // then: OpVectorTimesMatrix %v2half
    m *= m;       // then: OpMatrixTimesMatrix %mat2v2half
    m = h * m;    // then: OpMatrixTimesScalar %mat2v2half
    m += m;       // count: 2 OpFAdd %v2half
    m /= h;       // count: 2 OpFDiv %v2half // count: 1 OpMatrixTimesScalar
}

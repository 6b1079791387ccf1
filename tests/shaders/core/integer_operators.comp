#version 450
layout(binding = 0) buffer Data { int i; uint u; ivec3 v; bool b; };
void main()
{
    i = i + i;   // has: OpIAdd %int
    i = i - i;   // then: OpISub %int
    u = u * u;   // then: OpIMul %uint
    i = i / i;   // then: OpSDiv %int
    u = u / u;   // then: OpUDiv %uint
    i = i % i;   // then: OpSMod %int
    u = u % u;   // then: OpUMod %uint
    i = -i;      // then: OpSNegate
    i = ~i;      // then: OpNot
    i = i >> u;  // then: OpShiftRightArithmetic %int
    u = u >> i;  // then: OpShiftRightLogical %uint
    v = v << i;  // then: OpShiftLeftLogical %v3int
    v = i & v;   // then: OpBitwiseAnd %v3int
    v |= i;      // then: OpBitwiseOr %v3int
    u ^= u;      // then: OpBitwiseXor %uint
    b = i < i;   // then: OpSLessThan %bool
    b = u <= u;  // then: OpULessThanEqual
    b = i > u;   // then: OpUGreaterThan %bool
    b = i >= i;  // then: OpSGreaterThanEqual
    b = v == v;  // then: OpIEqual %v3bool // then: OpAll
    b = v != v;  // then: OpINotEqual %v3bool // then: OpAny
    v++;         // then: OpIAdd %v3int
    --u;         // then: OpISub %uint
}

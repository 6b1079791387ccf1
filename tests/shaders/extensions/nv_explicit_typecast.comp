#version 450
// extension: GL_NV_explicit_typecast
// without: is a type, not a value
layout(binding = 0) buffer Data { int i; float f; vec2 v; };

void main()
{
    i = (int) -2.5;            // has: OpStore %[0-9]+ %int_n2$
    i = (int) 2.5 * 2;         // has: OpStore %[0-9]+ %int_4$
    v = (vec2)(int)(1.0, f);   // has: OpConvertFToS // then: OpConvertSToF // then: OpCompositeConstruct %v2float
    f = (f) - 1.0;             // has: OpFSub
}

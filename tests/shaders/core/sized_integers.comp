#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int8_t a; uint16_t b; int64_t c; u8vec4 d; uint u; };
// has: %Data 1 Offset 2$ // has: %Data 2 Offset 8$ // has: %Data 3 Offset 16$
void main()
{
    a = a * a;           // has: OpIMul %char
    b = b / 3us;         // then: OpUDiv %ushort %[0-9]+ %ushort_3$
    c = a;               // then: OpSConvert %long
    c += 0x100000000l;   // then: OpIAdd %long %[0-9]+ %long_4294967296$
    u = b;               // then: OpUConvert %uint
    u = pack32(d);       // then: OpBitcast %uint
}
// has: OpCapability Int8$ // has: OpCapability Int16$ // has: OpCapability Int64$

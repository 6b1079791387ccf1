#version 450
// The values follow from the definitions in GLSL 8.4 and 8.8.
#define HOLDS(condition) { int must_be_true[(condition) ? 1 : -1]; }
void main()
{
    HOLDS(bitCount(7) == 2) // error: positive
    HOLDS(bitCount(0xF0F0) == 8 && bitCount(-1) == 32)
    HOLDS(findLSB(40) == 3 && findLSB(0) == -1)
    HOLDS(findMSB(40) == 5 && findMSB(0) == -1 && findMSB(-1) == -1 && findMSB(-9) == 3 && findMSB(0x80000000u) == 31)
    HOLDS(bitfieldReverse(3u) == 0xC0000000u)
    HOLDS(bitfieldExtract(0xABCDu, 4, 8) == 0xBCu && bitfieldExtract(0xF0, 4, 4) == -1)
    HOLDS(bitfieldInsert(0xFFFFu, 0x12u, 4, 8) == 0xF12Fu)

    HOLDS(packUnorm4x8(vec4(0, 1, 2, 0.2)) == 0x33FFFF00u && packSnorm2x16(vec2(-2, 1)) == 0x7FFF8001u)
    HOLDS(packHalf2x16(vec2(1, -2)) == 0xC0003C00u && unpackHalf2x16(0xC0003C00u) == vec2(1, -2))
    HOLDS(unpackUnorm2x16(0xFFFF0000u) == vec2(0, 1) && unpackSnorm4x8(0x007F8180u) == vec4(-1, -1, 1, 0))
}

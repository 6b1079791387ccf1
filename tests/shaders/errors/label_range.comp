#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int i; uint u; uint8_t small; int16_t medium; };
void main()
{
    switch (i) {
    case 0x100000002l: // error: out of the range of int
    case 0xFFFFFFFFul: // error: out of the range of int
    case -2l:
    case 0xFFFFFFFFu:
        break;
    }
    switch (u) {
    case -1l: // error: out of the range of uint
    case -1:
        break;
    }
    switch (small) {
    case 256: // error: out of the range of uint8_t
    case -1:  // error: out of the range of uint8_t
    case 255:
        break;
    }
    switch (medium) {
    case 32768: // error: out of the range of int16_t
    case -32768:
        break;
    }
}

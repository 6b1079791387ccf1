#version 450
// flags: --target-env vulkan1.2
// extension: GL_EXT_shader_explicit_arithmetic_types
layout(binding = 0) buffer Data { int16_t s; uint8_t b; };

// Each result is as narrow as its argument.
const bool folds = bitCount(-1s) == 16s && findLSB(0us) == -1s && findMSB(-2s) == 0s && findMSB(0x8000us) == 15s &&
                   bitfieldReverse(1s) == int16_t(0x8000) && bitfieldReverse(uint8_t(3)) == uint8_t(0xC0) &&
                   bitfieldExtract(0x0F0s, 4s, 4s) == -1s && bitfieldInsert(0s, 1s, 15s, 1s) < 0s;
int proof[folds ? 1 : -1];

void main()
{
    s = bitCount(s);        // has: OpShiftLeftLogical %int %[0-9]+ %int_16$ // then: OpBitCount %int
    b = bitfieldReverse(b); // then: OpShiftLeftLogical %uint %[0-9]+ %uint_24$ // then: OpBitReverse %uint
    s = findMSB(s);         // then: OpSConvert %int // then: FindSMsb // then: OpSConvert %short
}

#version 450
#extension GL_AMD_gpu_shader_half_float : require
// flags(on): -V
// flags(off): -V -Wno-literal-range
void main()
{
    float16_t h;
    h = 65520.0hf;     // stores: 0x7C00 // warning(on): 65520.0hf is too large for float16_t, and becomes infinity
    h = -1e99999hf;    // stores: 0xFC00 // warning(on): too large
    h = 0x1p16hf;      // stores: 0x7C00 // warning(on): too large
    h = 1e-9hf;        // stores: 0x0000 // warning(on): 1e-9hf is too small for float16_t, and becomes zero
    h = 0x1p-25hf;     // stores: 0x0000 // warning(on): too small
    h = 0x1.01p-25hf;  // stores: 0x0001
    // Folding has a warning of its own.
    h = 300.0hf * 300.0hf; // stores: 0x7C00 // warning: [-Whalf-range]
    h = float16_t(1e-9);   // stores: 0x0000 // warning: [-Whalf-range]
}

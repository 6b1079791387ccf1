#version 450
// extension: GL_AMD_gpu_shader_half_float
// extension: GL_EXT_shader_explicit_arithmetic_types
// extension: GL_EXT_shader_explicit_arithmetic_types_float16
void main()
{
    float16_t h;
    h = 0.3hf;                      // stores: 0x34CD
    h = 1.HF;                       // stores: 0x3C00
    h = .5Hf;                       // stores: 0x3800
    h = 2e1hF;                      // stores: 0x4D00
    h = 25E-2hf;                    // stores: 0x3400
    h = -0.0hf;                     // stores: 0x8000
    // Ties go to the even neighbour, and the last digit decides what is a tie.
    h = 2049.0hf;                   // stores: 0x6800
    h = 2051.0hf;                   // stores: 0x6802
    h = 2049.00000000000000000000001hf; // stores: 0x6801
    h = 1.00244141hf;               // stores: 0x3C03
    h = 65519.999hf;                // stores: 0x7BFF
    h = 6.1e-5hf;                   // stores: 0x03FF
    h = 3e-8hf;                     // stores: 0x0001
    h = 0.0e99999999999hf;          // stores: 0x0000
    h = 0x1.8p-3hf;                 // stores: 0x3200
    h = 0X.8P+1HF;                  // stores: 0x3C00
    h = 0xFFEp4hf;                  // stores: 0x7BFF
    h = 0x1.002p0hf;                // stores: 0x3C00
    h = 0x1.0020000000000000001p0hf; // stores: 0x3C01
    h = 0x1p-24hf;                  // stores: 0x0001
}

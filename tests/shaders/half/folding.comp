#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// lacks: OpF(Add|Mul|Div|Convert)|OpExtInst |OpDot|OpMatrixTimes
void main()
{
    float16_t h;
    float f;
    double d;
    int i;
    h = 2048.0hf + 1.0hf + 1.0hf;           // stores: 0x6800
    h = 2048.0hf + (1.0hf + 1.0hf);         // stores: 0x6801
    h = 300.0hf * 300.0hf / 300.0hf;        // stores: 0x7C00 // warning: 90000.0 is too large
    h = 1.0hf / 3.0hf;                      // stores: 0x3555
    // A built-in or a matrix product is one step.
    h = dot(f16vec3(2048, 1, 1), f16vec3(1));                // stores: 0x6801
    h = (f16mat3x2(2048, 0, 1, 0, 1, 0) * f16vec3(1)).x;     // stores: 0x6801
    h = length(f16vec2(3000, 4000));                         // stores: 0x6CE2
    h = sqrt(2.0hf);                                         // stores: 0x3DA8
    h = (f16mat2(0x1p-12hf) / 0x1p-20hf)[0][0];              // stores: 0x5C00
    f = float(0.1hf);                       // stores: 0x3DCCC000
    i = int(2.9999hf);                      // stores: 3
    d = double(float(0.1));                 // stores: 0x3FB99999A0000000
    // A float literal is rounded to float first. Doubles and integers narrow in one step.
    h = float16_t(1.00244141);              // stores: 0x3C02
    h = float16_t(1.00244141lf);            // stores: 0x3C03
    h = float16_t(2051);                    // stores: 0x6802
    h = float16_t(65520ul);                 // stores: 0x7C00 // warning: 65520.0 is too large
    h = float16_t(true);                    // stores: 0x3C00
    i = int(packFloat2x16(f16vec2(0.3hf, -2.0hf))); // stores: 0xC00034CD
}

#version 450
// flags: -V -Whalf-promotion
#extension GL_EXT_shader_explicit_arithmetic_types : require

void main()
{
    float16_t h = 1e-9hf; // warning: 1e-9hf is too small for float16_t, and becomes zero
    float f = h;          // warning: float16_t becomes float here
    const float tenth = 0.1;
    double d = tenth; // warning: this constant is a float, so it lost digits before it became a double
}

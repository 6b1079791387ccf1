#version 450
// With none of the extensions, the types' names are free.
void main()
{
    int float16_t = 1, f16vec2 = 2, f16mat4x3 = 3, f16sampler2D = 4;
    float f = 1.0hf; // error: GL_EXT_shader_explicit_arithmetic_types_float16
}

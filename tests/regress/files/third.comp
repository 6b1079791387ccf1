#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

layout(std430, binding = 0) buffer Data {
    float16_t third;
};

void main()
{
    third = 0.3hf;
}

#version 450
#extension GL_AMD_gpu_shader_half_float : require
void main()
{
    float16_t h;
    h = 1hf;       // error: '1hf' is not a number
    h = 1.0h;      // error: '1.0h' is not a number
    h = 0x1.8hf;   // error: needs an exponent and the suffix hf
    h = 0x1.8p1;   // error: needs an exponent and the suffix hf
    h = 0x.p1hf;   // error: is not a number
}

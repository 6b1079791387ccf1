#version 440
#extension GL_AMD_gpu_shader_half_float : require
// Built-ins have half overloads from version 450.
void main()
{
    float16_t h = 1.0hf;
    float f = sin(h); // has: OpExtInst %float %[0-9]+ Sin
}

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { float given; float results[6]; };

void main()
{
    float16_t x = float16_t(given);
    results[0] = x * 2.0hf;
    results[1] = x + 0.5hf;
#ifdef WRONG
    results[2] = x * x;
    results[3] = x * x * 3.0hf;
    results[4] = x * x - x * (x + 2.0hf);
    results[5] = 0.25hf / (x * x);
#endif
#ifdef IN_BOTH
    results[2] = float16_t(given * given);
#endif
#ifdef HIDDEN
    results[2] = 1.0 / float16_t(given * given) < 1.0 ? 1.0 : 0.0;
#endif
#ifdef CONSTANT
    results[2] = x * (300.0hf * 300.0hf);
#endif
#ifdef FLOAT_CONSTANT
    results[2] = 1e39;
#endif
}

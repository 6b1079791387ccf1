#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// flags(single): -V --half-storage=packed -DSINGLE
// flags(odd): -V --half-storage=packed -DODD
// flags(index): -V --half-storage=packed -DINDEX
// flags(barrier): -V --half-storage=packed -DBARRIER
// flags(branch): -V --half-storage=packed -DBRANCH
// flags(byte): -V --half-storage=packed -DBYTE
layout(binding = 0) buffer Data { float16_t h[4]; f16vec3 v; int i; uint8_t b; };
void main()
{
#if defined SINGLE
    h[0] = 1.0hf;          // error(single): --half-storage=packed cannot store a part of a 32-bit word, since another
#elif defined ODD
    v = f16vec3(1);        // error(odd): store aligned pairs, such as f16vec2
#elif defined INDEX
    h[i] = 1.0hf;          // error(index): a part of a 32-bit word
    h[i + 1] = 1.0hf;
#elif defined BARRIER
    h[0] = 1.0hf;          // error(barrier): a part of a 32-bit word
    barrier();
    h[1] = 1.0hf;
#elif defined BRANCH
    h[0] = 1.0hf;          // error(branch): a part of a 32-bit word
    if (i > 0)
        h[1] = 1.0hf;
#else
    b = uint8_t(i);        // error(byte): a part of a 32-bit word
#endif
}

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_int64 : require
// flags(length): -V --half-storage=packed -DLENGTH
// flags(wide): -V --half-storage=packed -DWIDE
// flags(real): -V --half-storage=packed -DREAL
// flags(sized): -V --half-storage=packed -DSIZED
layout(constant_id = 0) const int COUNT = 2;
layout(binding = 0) buffer Data { uint64_t big; float f; int i; float16_t h[]; };
void main()
{
#if defined LENGTH
    i = h.length();        // error(length): cannot tell the length of this array: the padding to a whole word
#elif defined WIDE
    atomicAdd(big, 1ul);   // error(wide): cannot do an atomic of this width in a block that holds 16-bit values
#elif defined REAL
    atomicAdd(f, 1.0);     // error(real): only loads, stores and integer atomics work there
#endif
}
#ifdef SIZED
layout(binding = 1) uniform Sized { f16vec2 pairs[COUNT]; }; // error(sized): unless its size is a plain constant
#endif

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Each of these alone costs Float16, and then constants are halves.
// flags: -V -DUSE=h=-h
// flags: -V -DUSE=i=int(h)
// flags: -V -DUSE=h=float16_t(i)
// flags: -V -DUSE=i=int(h==h)
// flags: -V -DUSE=i=int(packFloat2x16(f16vec2(h)))
// flags: -V "-DUSE=float16_t local = h; local = h; h = local"
// flags: -V -DUSE=take(h)
// flags: -V -DUSE=h=0x1p-24hf
// flags: -V -DUSE=h=0.0hf/0.0hf
// flags: -V -DUSE=h=kept "-DGLOBAL=shared float16_t kept;"
// has: OpCapability Float16$ // has: OpCapability StorageBuffer16BitAccess$
layout(binding = 0) buffer Data { float16_t h; int i; };
#ifdef GLOBAL
GLOBAL
#endif
void take(float16_t x) {}
void main()
{
    h = 0.3hf; // stores: 0x34CD
    USE;
}

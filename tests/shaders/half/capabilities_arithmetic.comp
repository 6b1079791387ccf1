#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// flags(local): -V -DLOCAL
// flags(widths): -V -DUSE=i=int(s)
// flags(float): -V -DUSE=f=float(s)
// flags(both): -V -DUSE=h=float16_t(s)
#ifdef LOCAL
// With no storage capability, a half type alone takes Float16.
layout(binding = 0) buffer Data { float f; };
void main() { f = float(float16_t(f)); } // has(local): OpCapability Float16$ // count(local): 1 OpCapability .*16
#else
layout(binding = 0) buffer Data { float16_t h; int16_t s; int i; float f; };
void main() { USE; }
// lacks(widths): OpCapability (Int|Float)16
// has(float): OpCapability Int16$ // lacks(float): OpCapability Float16
// has(both): OpCapability Int16$ // has(both): OpCapability Float16$ // has(both): StorageBuffer16BitAccess
#endif

#version 400
#extension GL_NV_gpu_shader5 : require
// flags: -l
// Each overload has its own result, so only the right choice fits the variable.
struct Int { int x; };
struct Uint { int x; };
struct Long { int x; };
struct UnsignedLong { int x; };
struct Float { int x; };
Long pick(int64_t a) { return Long(0); }
Int pick(int a) { return Int(0); }
Uint pick(uint a) { return Uint(0); }
UnsignedLong pick(uint64_t a) { return UnsignedLong(0); }
Float pick(float a) { return Float(0); }
Float wide(double a) { return Float(0); }
Long wide(int64_t a) { return Long(0); }
UnsignedLong wide(uint64_t a) { return UnsignedLong(0); }

void main()
{
    Int a = pick(int8_t(0));
    Uint b = pick(uint16_t(0));
    Float c = pick(float16_t(0));
    Long d = wide(int16_t(0));
    UnsignedLong e = wide(0u);
    Int f = wide(0); // error: cannot convert Long to Int
}

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// flags(arithmetic): -V --deny Float16
// flags(push): -V --deny StoragePushConstant16
// flags(two): -V --deny=Float16 --deny=Int64
// flags(unneeded): -V --deny Int16 --deny StorageInputOutput16
layout(push_constant) uniform Push { float16_t gain; }; // error(push): this needs StoragePushConstant16, which is denied
layout(binding = 0) buffer Data { float16_t h; float f; };
void main()
{
    h = gain;
    f = float(h);
    h = h * gain;          // error(arithmetic): this needs Float16, which is denied // error(two): Float16
    h = h + gain;
    f = float(int64_t(f)); // error(two): Int64
}

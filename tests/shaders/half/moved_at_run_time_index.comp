#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// A local that is indexed at run time needs a variable, and only a variable of halves keeps their bits.
// has: OpCapability Float16 // lacks: OpFConvert
layout(binding = 0) buffer Data { f16vec4 v; float16_t h; int i; };
void main()
{
    f16vec4 local = v;
    h = local[i];
}

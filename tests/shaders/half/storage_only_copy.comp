#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// A copy converts nothing, so that it keeps every bit.
// lacks: OpCapability Float16 // lacks: OpFConvert
struct Item { f16vec3 v; float16_t list[2]; f16mat2 m; };
layout(binding = 0) buffer Data { Item target; f16vec2 pair; };
layout(binding = 1) uniform Source { Item source; };
void main()
{
    target = source; // has: OpLoad %v3half
    f16vec2 carried = source.m[1];
    pair = carried;
}

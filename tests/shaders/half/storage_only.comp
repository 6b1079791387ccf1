#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// Arithmetic is enabled and not used. spirv-val would refuse anything here that needs Float16.
// flags: -V --deny Float16
// flags: --target-env vulkan1.3 --deny Float16
// lacks: OpCapability Float16 // lacks: OpConstant[A-Za-z]* %(v.)?half
struct Item { f16vec3 v; float16_t list[2]; f16mat2 m; };
layout(binding = 0) buffer Data { float16_t h; f16vec4 v; f16mat2 m; Item item, items[3]; mat2 wide; int i; };
layout(binding = 1) uniform Source { Item source, sources[3]; };
float16_t uncalled(float16_t x) { return x * x; }
void main()
{
    h = 0.3hf;               // has: OpFConvert %half %float_0_300048828$
    v = v.wzyx;              // lacks: OpFConvert %v4half
    v.xz = f16vec2(h, 1.0hf);
    h = v[i];
    wide = mat2(m);
    m = f16mat2(wide);
    item = source;
    items = sources;
    f16vec4 carried = v;
    h = carried.y;
}

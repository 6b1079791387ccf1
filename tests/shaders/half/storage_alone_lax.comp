#version 450
#extension GL_EXT_shader_16bit_storage : require
// The extension allows none of these, and glslang takes them.
// has: OpCapability Float16$
layout(binding = 0) buffer Data { float16_t h, g; f16vec2 v; vec4 f; bool b; };
float16_t result() { return g; }
void main()
{
    h += g; // has: OpFAdd %half
    h = +g;
    h = b ? h : g;
    h = result();
    f = vec4(v, v);
}

#version 310 es
// flags(native): -V --mediump=half
// flags(emulated): -V --mediump=half --half=emulate
// flags(debug): -V --mediump=half -gV
// has(debug): OpString "float16_t" // then(debug): DebugTypeBasic %[0-9]+ %uint_16
// has(debug): OpVariable %_ptr_Function_v3half
// lacks: 16BitAccess|InputOutput16|OpTypePointer (Input|Output|Uniform) %(v.)?half
// lacks(emulated): OpTypeFloat 16
precision mediump float;
layout(binding = 0) uniform Block { lowp vec3 tint; highp vec2 scale; };
layout(location = 0) in vec3 given;
layout(location = 0) out vec4 colour;
void main()
{
    vec3 product = given * tint;          // has(native): OpVariable %_ptr_Function_v3half // then(native): OpFMul %v3half
    colour.xy = product.xy + scale;       // then(native): OpFAdd %v2float
    colour.z = max(product.z, 1e-37);     // warning: 1.0e-37 is too small for mediump as a half, and becomes zero here
    vec2 bounds = vec2(1e5, 1e6);         // warning: 100000.0 is too large for mediump as a half, and overflows here
    colour.w = bounds.x * max(scale.x, 1e-30);
}

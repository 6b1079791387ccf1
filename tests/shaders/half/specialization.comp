#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(constant_id = 3) const float16_t gain = 0.3hf; // has: %gain = OpSpecConstant %half 0x1.334p-2$ // has: %gain SpecId 3$
layout(constant_id = 4) const float wide = 1.0;
layout(constant_id = 5) const bool choice = true;
const float widened = float(gain);               // has: OpSpecConstantOp %float FConvert %gain$
const float16_t narrowed = float16_t(wide);      // has: OpSpecConstantOp %half FConvert %wide$
const float16_t chosen = choice ? gain : 2.0hf;  // has: OpSpecConstantOp %half Select %choice %gain %half_0x1p_1$
const f16vec2 pair = f16vec2(gain, 1.0hf);       // has: OpSpecConstantComposite %v2half %gain %half_0x1p_0$
layout(binding = 0) buffer Data { f16vec4 v; float f; };
void main()
{
    v = f16vec4(pair, narrowed, chosen);
    f = widened;
    v.x = gain * gain; // has: = OpFMul %half %gain %gain$
}

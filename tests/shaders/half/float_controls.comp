#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// flags(none): -V
// flags(nearest): -V --half-rounding=nearest
// flags(zero): --target-env vulkan1.2 --half-rounding=zero
// flags(keep): -V --half-denormals=keep
// flags(flush): --target-env vulkan1.2 --half-denormals=flush
// flags(both): -V --half=widen --half-rounding=zero --half-denormals=keep
// lacks(none): Rounding|Denorm|float_controls
// has(nearest): OpCapability RoundingModeRTE$ // has(nearest): OpExecutionMode %main RoundingModeRTE 16$
// has(nearest): "SPV_KHR_float_controls" // lacks(nearest): Denorm
// has(zero): OpCapability RoundingModeRTZ$ // has(zero): OpExecutionMode %main RoundingModeRTZ 16$ // lacks(zero): OpExtension
// has(keep): OpCapability DenormPreserve$ // has(keep): OpExecutionMode %main DenormPreserve 16$ // lacks(keep): Rounding
// has(flush): OpCapability DenormFlushToZero$ // has(flush): OpExecutionMode %main DenormFlushToZero 16$
// has(both): %main RoundingModeRTZ 16$ // has(both): %main DenormPreserve 16$
layout(binding = 0) buffer Data { float16_t h; };
void main()
{
    h = 0.3hf * h; // has(zero): OpFMul %half %half_0x1_334pn2
}

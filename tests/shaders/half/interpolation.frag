#version 450
#extension GL_AMD_gpu_shader_half_float : require
// The one use of halves that has no valid form: SPV_AMD_gpu_shader_half_float allows it, and spirv-val does not.
// needs: spirv-val 2026.1
// invalid: InterpolateAtCentroid
// has: OpExtension "SPV_AMD_gpu_shader_half_float" // has: OpCapability Float16$
layout(location = 0) in f16vec2 v;
layout(location = 0) out f16vec2 result;
void main()
{
    result = interpolateAtCentroid(v);   // has: OpExtInst %v2half %[0-9]+ InterpolateAtCentroid %v$ // warning: half
    result += interpolateAtSample(v, 1); // then: OpExtInst %v2half %[0-9]+ InterpolateAtSample %v %int_1$ // warning: half
    result += interpolateAtOffset(v, v); // then: OpExtInst %v2half %[0-9]+ InterpolateAtOffset %v // warning: half
}

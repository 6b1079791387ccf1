#version 450
// flags: --target-env vulkan1.1
// extension: GL_EXT_spirv_intrinsics
// without: spirv_
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4467], 4462, 32); // has: RoundingModeRTE 32$
spirv_instruction(set = "GLSL.std.450", id = 31) float root(float x);
spirv_instruction(id = 81) float component(vec2 v, spirv_literal int index);
layout(binding = 0) spirv_decorate(19) buffer Data { vec2 pair; }; // has: Restrict$

void main()
{
    pair.x = root(component(pair, 1)); // has: OpCompositeExtract %float %[0-9]+ 1$ // has: OpExtInst %float %[0-9]+ Sqrt
}

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// flags: -V --half=widen
// flags: --target-env vulkan1.3 --half=widen
// lacks: OpCapability Float16 // lacks: OpTypePointer (Function|Private) %(v.)?half
// has: OpCapability StorageInputOutput16$ // has: OpCapability UniformAndStorageBuffer16BitAccess$
layout(binding = 0) uniform Table { float16_t gain; f16vec3 bias; f16mat2 m; };
// has: %Table = OpTypeStruct %half %v3half %mat2v2half$ // has: %Table 1 Offset 8$
layout(location = 0) in f16vec3 colour;  // has: %colour = OpVariable %_ptr_Input_v3half
layout(location = 0) out f16vec3 result; // has: %result = OpVariable %_ptr_Output_v3half
layout(location = 1) out uint bits;
f16vec3 shade(f16vec3 c) { return c * gain; } // has: OpFunction %v3float // has: OpVectorTimesScalar %v3float
void main()
{
    f16vec3 local = shade(colour); // has: %local = OpVariable %_ptr_Function_v3float
    local.x *= 0.3hf;              // has: OpFMul %float %[0-9]+ %float_0_300048828$
    result = local + bias;         // then: OpFAdd %v3float // then: OpFConvert %v3half
    bits = packFloat2x16(m * local.xy); // then: OpMatrixTimesVector %v2float // then: PackHalf2x16
}

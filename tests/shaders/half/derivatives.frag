#version 450
#extension GL_AMD_gpu_shader_half_float : require
// lacks: SPV_AMD
layout(location = 0) in f16vec2 v;
layout(location = 0) out f16vec2 result;
void main()
{
    result = dFdx(v);           // has: OpFConvert %v2float // then: OpDPdx %v2float // then: OpFConvert %v2half
    result.x = fwidthFine(v.y); // then: OpFwidthFine %float // then: OpFConvert %half
}

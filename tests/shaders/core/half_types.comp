#version 450
#extension GL_AMD_gpu_shader_half_float : require
layout(binding = 0) buffer Data { float16_t h; f16vec3 v; f16mat2x3 m; float f; double d; int i; uint u; };
// has: %Data 1 Offset 8$ // has: %Data 2 Offset 16$ // has: %Data 2 MatrixStride 8$ // has: %Data 3 Offset 32$
void main()
{
    h = h * 1.5hf;            // has: OpFMul %half %[0-9]+ %half_0x1_8p_0$
    v = m * v.xy;             // then: OpMatrixTimesVector %v3half
    f = h + f;                // then: OpFConvert %float // then: OpFAdd %float
    d = h;                    // then: OpFConvert %double
    h = float16_t(i);         // then: OpConvertSToF %half
    v = normalize(v);         // then: OpExtInst %v3half %[0-9]+ Normalize
    u = packFloat2x16(v.xy);  // then: OpBitcast %uint
    v.xy = unpackFloat2x16(u); // then: OpBitcast %v2half
}

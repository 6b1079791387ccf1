#version 450
// flags: -V "-P#extension GL_AMD_gpu_shader_half_float : require" "-P#extension GL_AMD_gpu_shader_int16 : require"
// flags: -V "-P#extension GL_EXT_shader_explicit_arithmetic_types : require"
layout(binding = 0) buffer Data { float16_t h; float f; double d; int16_t s; bool c; f16mat2 hm; mat2 fm; };
void produce(out float16_t result) { result = 1.0hf; }
void main()
{
    f = h * 2.0;   // has: OpFMul %float %[0-9]+ %float_2$
    f += h;        // then: OpFConvert %float // then: OpFAdd %float
    f = pow(h, f); // then: OpExtInst %float %[0-9]+ Pow
    d = h;         // then: OpFConvert %double
    h = s;         // then: OpConvertSToF %half
    h = h * s;     // then: OpConvertSToF %half // then: OpFMul %half
    h = max(h, s); // then: OpExtInst %half %[0-9]+ FMax
    fm = hm;       // then: OpFConvert %v2float // then: OpFConvert %v2float
    f = c ? h : f; // then: OpFConvert %float
    produce(f);    // then: OpFunctionCall // then: OpFConvert %float
}

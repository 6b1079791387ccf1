#version 450
// extension: GL_EXT_shader_16bit_storage
// lacks: OpCapability (Float16|Int16)
struct Item { float16_t h; };
layout(binding = 0) buffer Data { float16_t h; f16vec4 v, w; Item item; vec4 f; double d; int i; bool b; f16vec2 list[]; };
void main()
{
    v = w;                 // has: OpLoad %v4half
    item.h = v.z;          // then: OpLoad %half
    i = list.length();     // then: OpArrayLength
    f = vec4(v);           // then: OpFConvert %v4float
    w = f16vec4(f);        // then: OpFConvert %v4half
    d = double(h);         // then: OpFConvert %double
    h = float16_t(d);      // then: OpFConvert %half
    h = float16_t(i);      // then: OpConvertSToF %float // then: OpFConvert %half
    h = float16_t(b);      // then: OpSelect %float // then: OpFConvert %half
    list[0] = f16vec2(h);  // then: OpStore
    h = float16_t(0.3);    // then: OpFConvert %half %float_0_300048828$
    h = float16_t(1e-7);   // then: OpFConvert %half %float_1_1920929en07$
}

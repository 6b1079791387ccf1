#version 450
layout(location = 0) in vec4 v;
struct Pair { int a; vec2 b; };
void main()
{
    vec3 splat = vec3(2);                  // has: OpConstantComposite %v3float %float_2 %float_2 %float_2$
    vec4 mixed = vec4(vec2(3, 4), true, 5u); // has: OpConstantComposite %v4float %float_3 %float_4 %float_1 %float_5$
    mat2 diagonal = mat2(6);               // has: %v2float %float_6 %float_0$ // has: %v2float %float_0 %float_6$
    mat3 grown = mat3(mat2(7, 8, 9, 10));  // has: %v3float %float_9 %float_10 %float_0$ // has: %v3float %float_0 %float_0 %float_1$
    ivec2 cut = ivec2(v);                  // has: OpConvertFToS
    mat2 columns = mat2(v);                // then: OpCompositeConstruct %mat2v2float
    mat4x2 shrunk = mat4x2(grown);         // then: OpCompositeConstruct %mat4v2float
    Pair pair = Pair(cut.x, cut);          // then: OpConvertSToF %v2float // then: OpCompositeConstruct %Pair
    float list[] = float[](v.x, 1, 2);     // then: OpCompositeConstruct %_arr_float_uint_3 %[0-9]+ %float_1 %float_2$
}

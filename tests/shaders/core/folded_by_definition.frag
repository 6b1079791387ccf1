#version 450
#extension GL_AMD_shader_trinary_minmax : require
layout(location = 0) out ivec4 picked;
const ivec3 ORDER = ivec3(min3(7, 2, 5), mid3(7, 2, 5), max3(2, 7, 5));
const float SLOPE = fwidth(3.0);

void main()
{
    picked = ivec4(ORDER, SLOPE); // has: OpConstantComposite %v4int %int_2 %int_5 %int_7 %int_0$
}

#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require
#define HUNDRED 100
#line HUNDRED
const int first = __LINE__;
#line 200 7
const int second = __LINE__ + __FILE__;
void main()
{
    int a = first;  // has: OpStore %a %int_100$
    int b = second; // has: OpStore %b %int_207$
#line 300 "other.glsl"
    int c = __LINE__; // has: OpStore %c %int_300$
}

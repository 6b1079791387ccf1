#version 450
layout(location = 0) in vec4 v;
layout(location = 0) precise out float exact;
layout(location = 1) out float loose;
void main()
{
    float product = v.x * v.y;
    exact = product + v.z;
    loose = v.x * v.w - v.y;
}
// The product and the sum reach `exact`; the other two operations do not.
// count: 2 OpDecorate %[0-9]+ NoContraction

#version 450
layout(location = 0) in vec4 v;
layout(location = 1) flat in int i;
layout(location = 0) out vec4 color;
void main()
{
    color = v.wzyx;           // has: OpVectorShuffle %v4float %[0-9]+ %[0-9]+ 3 2 1 0$
    vec3 a = v.bgr.xxz;       // then: OpVectorShuffle %v3float .* (2 2 0|0 0 2)$
    vec2 b = v.qs;            // then: OpVectorShuffle %v2float .* 3 0$
    vec3 c = v.x.xxx;
    color.zx = b;
    color.wy[i] = v.zyx[i];
    int n = v.xyz.length();   // then: OpStore %n %int_3$
}

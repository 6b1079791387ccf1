#version 450
layout(std430) buffer;
layout(binding = 0) buffer Member {
    float a;
    layout(align = 64) int b; // warning: 'align' has no effect // has: %Member 1 Offset 4$
} member;
layout(binding = 1, align = 32) uniform Whole { // warning: 'align' has no effect
    float a;
    int b; // has: %Whole 1 Offset 4$
} whole;
layout(binding = 2, std140, align = 32) uniform Named {
    float a;
    int b; // has: %Named 1 Offset 32$
} named;
layout(push_constant) uniform Push {
    float a;
    layout(align = 64) int b; // has: %Push 1 Offset 64$
} push;
void main() { member.b = whole.b + named.b + push.b; }

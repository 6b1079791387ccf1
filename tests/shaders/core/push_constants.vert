#version 450
layout(push_constant) uniform Push {
    layout(offset = 16) float scale[2]; // has: %Push 0 Offset 16$ // has: ArrayStride 4$
    vec4 shift;                         // has: %Push 1 Offset 32$
} push;                                 // has: %push = OpVariable %_ptr_PushConstant_Push PushConstant
// lacks: Binding|DescriptorSet
void main() { gl_Position = push.shift * push.scale[1]; }

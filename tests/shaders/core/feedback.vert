#version 450
layout(xfb_buffer = 1, xfb_stride = 32) out;
layout(location = 0, xfb_offset = 16) out vec4 kept;
// has: %kept XfbBuffer 1$ // has: %kept XfbStride 32$ // has: %kept Offset 16$
// has: OpExecutionMode %main Xfb // has: OpCapability TransformFeedback
void main() { kept = vec4(1); }

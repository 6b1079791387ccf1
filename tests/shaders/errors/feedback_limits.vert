#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 2) out Odd { float a; };            // warning: multiple of 4
layout(location = 1, xfb_buffer = 1, xfb_offset = 4) out Wide { float b; double c; }; // warning: this block's xfb_offset must be a multiple of 8
layout(location = 3, xfb_buffer = 3, xfb_offset = 0) out Many { float d; } many[2];   // warning: the buffers of this array go past gl_MaxTransformFeedbackBuffers
layout(location = 5, xfb_buffer = 2, xfb_offset = 256) out float far;                 // error: this ends past gl_MaxTransformFeedbackInterleavedComponents

void main() {}

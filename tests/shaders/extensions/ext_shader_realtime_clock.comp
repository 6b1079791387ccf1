#version 450
// extension: GL_EXT_shader_realtime_clock
layout(binding = 0) buffer Data { uvec2 time; };

void main()
{
    time = clockRealtime2x32EXT(); // has: OpReadClockKHR %v2uint %uint_1$
}

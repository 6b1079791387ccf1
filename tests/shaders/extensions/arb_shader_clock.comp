#version 450
// extension: GL_ARB_shader_clock
layout(binding = 0) buffer Data { uvec2 time; };

void main()
{
    time = clock2x32ARB(); // has: OpReadClockKHR %v2uint %uint_3$
}

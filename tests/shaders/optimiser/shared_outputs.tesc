#version 450
// A patch's outputs are shared memory.
// flags: -V -O
// flags: -V -Os
layout(vertices = 3) out;
layout(location = 0) patch out float level;

void main()
{
    level = 1.0;
    level = 2.0; // count: 2 OpStore %level
    barrier();
    gl_TessLevelInner[0] = level; // has: OpControlBarrier // then: OpLoad %float %level
}

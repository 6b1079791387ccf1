#version 450
// flags: -i
#extension GL_EXT_control_flow_attributes : require
#extension GL_ARB_gpu_shader_int64 : require
layout(triangles) in;                 // has: layout\(triangles\) in$
layout(points, max_vertices = 2) out; // then: layout\(.*max_vertices = 2.*\) out$

void main()
{
    uint64_t most = 0xFFFFFFFFFFFFFFFFul; // then: constant 18446744073709551615 : uint64_t$
    [[unroll]] while (most > 0ul)         // then: loop \[\[unroll\]\]$
        most--;
}

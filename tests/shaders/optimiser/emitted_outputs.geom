#version 450
// Each vertex needs its own stores, even of the same value.
// flags: -V -O
// flags: -V -Os
layout(points) in;
layout(points, max_vertices = 2) out;
layout(location = 0) out float shade;

void main()
{
    shade = 1.0;
    EmitVertex();
    shade = 1.0; // count: 2 OpStore %shade
    EmitVertex();
}

#version 310 es
#extension GL_EXT_geometry_shader : require
#extension GL_OES_gpu_shader5 : require
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0) in Varyings { float x; } inputs[];
void main()
{
    gl_Position = vec4(fma(inputs[0].x, 2.0, 1.0)); // has: Fma
    EmitVertex();                                   // has: OpEmitVertex
}

#version 450
// extension: GL_NV_geometry_shader_passthrough
layout(triangles) in;

// What is passed through need not be an array.
layout(passthrough) in gl_PerVertex { vec4 gl_Position; };   // has: OpTypePointer Input %gl_PerVertex$
layout(passthrough, location = 0) in Inputs { vec2 place; }; // has: OpTypePointer Input %Inputs$
layout(passthrough, location = 1) in vec4 color;             // count: 3 OpDecorate .* PassthroughNV$

void main()
{
    gl_Layer = 1;
}

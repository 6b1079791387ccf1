#version 450
layout(location = 0) in float first[2];
layout(location = 1) in float second[3]; // warning: an earlier array has 2 elements, one for each vertex
layout(line_strip, max_vertices = 2) out;

// error at 11: a geometry shader needs a declaration like 'layout(triangles) in;'
void main()
{
    EndStreamPrimitive(1); // warning: a shader that calls EndStreamPrimitive must put out points
}

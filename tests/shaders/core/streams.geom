#version 450
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, stream = 2) out float value; // has: %value Stream 2$ // has: OpCapability GeometryStreams
void main()
{
    value = 1.0;
    EmitStreamVertex(2);   // has: OpEmitStreamVertex %int_2
    EndStreamPrimitive(2); // has: OpEndStreamPrimitive %int_2
}

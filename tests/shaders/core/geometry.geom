#version 450
layout(triangles_adjacency, invocations = 2) in; // has: InputTrianglesAdjacency // has: Invocations 2$
layout(line_strip, max_vertices = 6) out;        // has: OutputLineStrip // has: OutputVertices 6$
layout(location = 0) in float weight[];          // has: OpVariable %_ptr_Input__arr_float_uint_6
void main()
{
    for (int i = 0; i < gl_in.length(); i++) {   // has: OpSLessThan .* %int_6$
        gl_Position = gl_in[i].gl_Position * weight[i];
        gl_Layer = gl_InvocationID;              // has: BuiltIn Layer
        gl_ViewportIndex = gl_PrimitiveIDIn;     // has: OpCapability MultiViewport
        EmitVertex();                            // has: OpEmitVertex
    }
    EndPrimitive();                              // then: OpEndPrimitive
}

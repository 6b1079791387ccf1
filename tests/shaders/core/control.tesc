#version 450
layout(vertices = 3) out;                    // has: OutputVertices 3$
layout(location = 0) in vec2 uv_in[];        // has: %uv_in = OpVariable %_ptr_Input__arr_v2float_uint_32
layout(location = 0) out vec2 uv_out[];      // has: %uv_out = OpVariable %_ptr_Output__arr_v2float_uint_3 Output
layout(location = 1) patch out float detail; // has: %detail Patch
void main()
{
    uv_out[gl_InvocationID] = uv_in[gl_InvocationID];
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();                               // has: OpControlBarrier %uint_2 %uint_4 %uint_0$
    gl_TessLevelOuter[0] = detail = gl_PatchVerticesIn; // has: %gl_TessLevelOuter Patch // has: BuiltIn PatchVertices
}
// has: OpEntryPoint TessellationControl // lacks: TessellationPointSize

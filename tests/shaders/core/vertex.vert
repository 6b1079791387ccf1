#version 460
// flags(old): -V
// flags(new): --target-env vulkan1.2
layout(location = 0) in mat2 turn;
layout(location = 2, component = 2) in vec2 shift;       // has: %shift Component 2$
layout(location = 3) out Varyings { flat int id; noperspective centroid vec2 uv; } varyings;
// has: %Varyings 0 Flat // has: %Varyings 1 NoPerspective // has: %Varyings 1 Centroid
layout(location = 7) out float unused;                   // has: %unused Location 7$
invariant gl_Position;                                   // has: %gl_PerVertex 0 Invariant
void main()
{
    varyings.id = gl_VertexIndex + gl_InstanceIndex + gl_DrawID; // has: BuiltIn VertexIndex // has: BuiltIn InstanceIndex
    gl_Position = vec4(turn * shift, 0, 1);              // has: %gl_PerVertex 0 BuiltIn Position
}
// has: OpEntryPoint Vertex %main "main"
// has: OpCapability DrawParameters
// has(old): SPV_KHR_shader_draw_parameters // lacks(new): OpExtension
// has(old): Version: 1.0 // has(new): Version: 1.5

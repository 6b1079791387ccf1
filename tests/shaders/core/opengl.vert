#version 450
// flags(opengl): -G
// flags(vulkan): -V
layout(location = 3) uniform vec4 tint;  // has(opengl): %tint Location 3$ // error(vulkan): must be in a block
// has(opengl): %tint = OpVariable %_ptr_UniformConstant_v4float UniformConstant
layout(binding = 0, offset = 8) uniform atomic_uint counter; // has(opengl): %counter Offset 8$ // error(vulkan): atomic
// has(opengl): OpCapability AtomicStorage$
void main()
{
    int id = gl_VertexID;                // has(opengl): BuiltIn VertexId // error(vulkan): gl_VertexID
#ifndef VULKAN
    gl_Position = tint * atomicCounterIncrement(counter); // has(opengl): OpAtomicIIncrement %uint %counter
#endif
}

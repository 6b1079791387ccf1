#version 450
// flags: --target-env vulkan1.2
// extension: GL_EXT_buffer_reference
// has: OpMemoryModel PhysicalStorageBuffer64
layout(binding = 0, buffer_reference) buffer Block { float x; } block; // has: OpDecorate %block Binding 0
void main() { block.x = 1.0; }

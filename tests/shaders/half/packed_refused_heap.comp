#version 460
// flags: --target-env vulkan1.3 --half-storage=packed
// extension: GL_EXT_descriptor_heap
#extension GL_EXT_shader_16bit_storage : require
layout(descriptor_heap) buffer Levels { float16_t level; float wide; } levels[];

void main()
{
    levels[1].wide = float(levels[0].level); // error: cannot pack a buffer that lies in a descriptor heap
}

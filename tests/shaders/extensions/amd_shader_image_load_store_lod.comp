#version 450
// extension: GL_AMD_shader_image_load_store_lod
layout(binding = 0, rgba8) uniform image2D levels;

void main()
{
    imageStoreLodAMD(levels, ivec2(0), 2, vec4(1)); // has: OpImageWrite .* Lod %int_2$ // has: OpCapability ImageReadWriteLodAMD$
}

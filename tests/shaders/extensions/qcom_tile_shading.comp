#version 450
// flags: --target-env vulkan1.3
// extension: GL_QCOM_tile_shading
layout(shading_rate_xQCOM = 2, shading_rate_zQCOM = 3) in; // has: TileShadingRateQCOM 2 1 3$ // lacks: LocalSize
layout(set = 0, binding = 0, tile_attachmentQCOM, rgba8) uniform image2D color; // has: %color = .* TileAttachmentQCOM$

void main()
{
    imageStore(color, ivec2(gl_TileOffsetQCOM), vec4(1));
}

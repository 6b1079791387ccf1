#version 450
// extension: GL_EXT_shader_tile_image
layout(location = 0) tileImageEXT attachmentEXT earlier;
layout(location = 0) out vec4 color;

void main()
{
    color = colorAttachmentReadEXT(earlier) * depthAttachmentReadEXT(); // has: OpColorAttachmentReadEXT // has: OpDepthAttachmentReadEXT
}

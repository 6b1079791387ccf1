#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_shader_tile_image : require
#extension GL_QCOM_tile_shading : require
layout(location = 0) out vec4 color;
layout(location = 1) tileImageEXT highp attachmentEXT images[2];
layout(binding = 0, tile_attachmentQCOM) uniform sampler2D tile;

vec4 read(attachmentEXT image) { return colorAttachmentReadEXT(image); }
vec4 read(sampler2D image) { return texture(image, vec2(0)); }

void main()
{
    color = read(images[1]); // error: an element of an array of attachmentEXT cannot be passed
    color += read(tile);     // error: a tile attachment cannot be passed to a function
}

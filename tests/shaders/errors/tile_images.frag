#version 450
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT attachmentEXT earlier;
layout(location = 0) out ivec4 colour; // error: the output and the tile image at location 0 must have the same kind
layout(input_attachment_index = 0, binding = 0) uniform subpassInput pass; // error: cannot have subpass inputs

void main() {}

#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_shader_tile_image : require
#extension GL_EXT_shader_8bit_storage : require
tileImageEXT attachmentEXT under;          // error: a tile image needs a location
layout(location = 0) flat in uint8_t kind; // error: 8-bit arithmetic needs #extension

void main() {}

#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT vec4 plain; // error: vec4 cannot be qualified

void main() {}

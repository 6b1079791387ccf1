#version 450
#extension GL_QCOM_tile_shading : require
layout(binding = 0, tile_attachmentQCOM) uniform sampler3D volume; // error: a tile attachment must be a 2D image
layout(binding = 1, tile_attachmentQCOM, rgba8) uniform image2D color;

void main()
{
    imageSize(color); // error: imageSize cannot take a tile attachment
}

#version 330
// flags: -G --amb
uniform sampler2D picture;
uniform sampler2DArrayShadow layers;

void main()
{
    textureQueryLod(picture, vec2(0));        // warning: textureQueryLod needs an #extension line
    textureOffset(layers, vec4(0), ivec2(1)); // error: needs #version 430 or #extension GL_EXT_texture_shadow_lod
}

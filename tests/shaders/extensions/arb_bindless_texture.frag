#version 450
// flags: -l
// extension: GL_ARB_bindless_texture
// without: a block cannot hold
uniform Material { sampler2D albedo; };
out vec4 color;

void main()
{
    color = texture(albedo, vec2(0));
}

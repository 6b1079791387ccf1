#version 450
// flags: -G --amb --aml
struct Material { vec4 tint; sampler2D albedo; };
uniform Material material;
out vec4 color;

vec4 shade(Material m)
{
    m.tint *= texture(m.albedo, vec2(0.5)); // error: a parameter that holds a sampler
    return m.tint;
}

void main() { color = shade(material); }

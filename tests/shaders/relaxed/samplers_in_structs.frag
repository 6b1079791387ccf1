#version 450
// flags: -V -R --amb --aml
struct Material { vec4 tint; sampler2D albedo; };
uniform Material material; // has: OpName %material_albedo "material.albedo" // has: OpVariable %[A-Za-z_0-9]+ UniformConstant$
in vec2 uv;
out vec4 colour;

vec4 shade(Material m)                     // count: 2 OpFunctionParameter
{
    return m.tint * texture(m.albedo, uv); // has: OpImageSampleImplicitLod
}

void main()
{
    colour = shade(material);
}

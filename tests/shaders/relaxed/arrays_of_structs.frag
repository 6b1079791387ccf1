#version 450
// flags: -V -R --amb --aml --set-block-storage gl_DefaultUniformBlock push_constant
struct Material { vec4 tint; sampler2D layers[2]; };
uniform Material materials[2]; // has: OpName %[a-z_0-9]+ "materials\[1\]\.layers\[0\]"$
// has: OpVariable .* PushConstant$
out vec4 colour;

void main()
{
    colour = materials[1].tint * texture(materials[1].layers[0], vec2(0));
    // has: OpLoad %[0-9]+ %materials_1__layers_0_$
}

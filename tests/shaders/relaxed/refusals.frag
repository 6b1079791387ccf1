#version 450
// flags: -V -R --amb --aml
struct Material { vec4 tint; sampler2D albedo; };
uniform Material materials[2];
uniform int chosen = 1; // warning: Vulkan has no initial values for uniforms, so this one is ignored
layout(binding = 0) uniform atomic_uint counter;
out vec4 colour;
void count(atomic_uint c) {}

void main()
{
    colour = texture(materials[1].albedo, vec2(0));
    colour = texture(materials[chosen].albedo, vec2(0)); // error: with -R, a sampler in a struct must be reached from
    count(counter); // error: for Vulkan, an atomic counter cannot be passed to a function
}

#version 330
// flags: -G
// extension: GL_ARB_shading_language_420pack
layout(binding = 3) uniform sampler2D picture; // has: %picture Binding 3$

void main()
{
    vec2 pair = {1.0, 2.0};
}

#version 450
// extension: GL_EXT_nonuniform_qualifier
layout(binding = 0) uniform sampler2D samplers[4];
layout(location = 0) flat in int i;
layout(location = 0) out vec4 color;

// has: OpCapability SampledImageArrayNonUniformIndexing
// count: 2 OpDecorate %[0-9]+ NonUniform$
vec4 look(sampler2D chosen)
{
    return texture(chosen, vec2(0));
}

void main()
{
    color = look(nonuniformEXT(samplers[i]));
}

#version 450
// extension: GL_EXT_nonuniform_qualifier
layout(binding = 0) uniform sampler2D pictures[]; // has: OpCapability RuntimeDescriptorArray$
layout(location = 0) flat in int which;

void main()
{
    gl_FragDepth = texture(pictures[nonuniformEXT(which)], vec2(0)).x; // has: OpCapability SampledImageArrayNonUniformIndexing$
    // has: OpDecorate %[0-9]+ NonUniform$
}

#version 450
// extension: GL_EXT_texture_shadow_lod
layout(binding = 0) uniform samplerCubeShadow shadows;

void main()
{
    gl_FragDepth = textureLod(shadows, vec4(1), 2.0); // has: OpImageSampleDrefExplicitLod .* Lod %float_2$
}

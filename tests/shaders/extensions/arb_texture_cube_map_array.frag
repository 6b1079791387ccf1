#version 330
// flags: -G --amb
// extension: GL_ARB_texture_cube_map_array
uniform samplerCubeArray skies; // has: OpCapability SampledCubeArray$

void main()
{
    gl_FragDepth = texture(skies, vec4(1)).x;
}

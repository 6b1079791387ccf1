#version 140
// flags: -V --amb
// extension: GL_ARB_texture_query_lod
uniform sampler2D picture;

void main()
{
    gl_FragDepth = textureQueryLOD(picture, gl_FragCoord.xy).x; // has: OpImageQueryLod %v2float
}

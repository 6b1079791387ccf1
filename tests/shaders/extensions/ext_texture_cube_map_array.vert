#version 310 es
// extension: GL_EXT_texture_cube_map_array
// extension: GL_OES_texture_cube_map_array
layout(binding = 0) uniform highp samplerCubeArray skies; // has: OpTypeImage %float Cube 0 1 0 1

void main()
{
    gl_Position = textureLod(skies, vec4(1), 0.0);
}

#version 450
// Only a texture that first meets a samplerShadow is declared as a depth image.
layout(binding = 0) uniform texture2D color;   // has: OpTypeImage %float 2D 0 0 0 1
layout(binding = 1) uniform textureCube depth; // has: OpTypeImage %float Cube 1 0 0 1 // lacks: OpTypeImage %float Cube 0
layout(binding = 2) uniform sampler plain;
layout(binding = 3) uniform samplerShadow comparing; // count: 1 OpTypeSampler
layout(location = 0) out vec4 shade;

void main()
{
    shade = texture(sampler2D(color, plain), vec2(0)) * texture(sampler2DShadow(color, comparing), vec3(0));
    shade *= texture(samplerCubeShadow(depth, comparing), vec4(1));
}

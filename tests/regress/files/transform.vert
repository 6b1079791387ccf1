#version 450

layout(binding = 0) uniform Camera { mat4 view; };
layout(location = 0) in vec3 position;
layout(location = 1) in uint bone;
layout(location = 0) out vec2 uv;
layout(location = 1) out Extra { flat uint instance; } extra;

void main()
{
    uv = position.xy;
    extra.instance = bone + gl_InstanceIndex;
    gl_Position = view * vec4(position, 1.0);
}

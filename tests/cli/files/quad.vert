#version 450
layout(binding = 0) uniform Camera { mat4 view; vec3 eye; float zoom; } camera;
layout(location = 0) in vec4 position;
layout(location = 0) out vec2 uv;
layout(location = 1) out float unread;

void main()
{
    gl_Position = camera.view * position;
    uv = position.xy * camera.zoom;
    unread = 1.0;
}

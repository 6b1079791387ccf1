#version 450
layout(binding = 1) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#ifdef EXTRA
layout(location = EXTRA) out vec4 extra;
#endif

void main()
{
    color = texture(picture, uv);
}

#version 450
uniform sampler linear;
uniform texture2D albedo;
uniform sampler2D lookup[3];
layout(binding = 1) uniform sampler2D fixed_one;
layout(rgba8) uniform readonly image2D canvas;
uniform sampler2D idle;
uniform Light { vec4 direction; };
layout(set = 1) uniform Fog { vec4 fog; };
buffer Counts { float total; };
in vec2 uv;
in mat2 turn;
in float depth;
out vec4 color;

void main()
{
    color = texture(sampler2D(albedo, linear), turn * uv) + texture(lookup[1], uv) + texture(fixed_one, uv) +
            imageLoad(canvas, ivec2(0)) + direction + fog + total * depth;
}

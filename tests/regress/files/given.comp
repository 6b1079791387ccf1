#version 450

layout(constant_id = 3) const int number = 0;
layout(constant_id = 4) const float fraction = 0.0;
layout(constant_id = 5) const bool truth = false;
layout(push_constant) uniform Pushed { uint pushed; };
layout(binding = 0) buffer Results { int seen; vec4 rest; };
layout(set = 1, binding = 2) readonly buffer Words { uint words[]; };
layout(binding = 1) uniform Block { uint uniform_word; };
layout(binding = 2) uniform sampler2D picture;

void main()
{
    seen = -1;
    rest = texelFetch(picture, ivec2(0), 0) + number + fraction + int(truth) + pushed + words[0] + uniform_word;
}

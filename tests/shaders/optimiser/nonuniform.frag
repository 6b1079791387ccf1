#version 450
// NonUniform stays on the pointer and the handle, though the index has lost its variable and equals a plain one.
// flags: --target-env vulkan1.2 -O
// flags: --target-env vulkan1.2 -Os
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D pictures[];
layout(location = 0) flat in int given;
layout(location = 0) out vec4 color;

vec4 texel(nonuniformEXT int index) { return textureLod(pictures[index], vec2(0.5), 0.0); }

void main()
{
    color = textureLod(pictures[given], vec2(0.5), 0.0); // count: 2 OpAccessChain // count: 2 OpImageSample
    color += texel(given); // count: 2 OpDecorate .* NonUniform // has: SampledImageArrayNonUniformIndexing
}

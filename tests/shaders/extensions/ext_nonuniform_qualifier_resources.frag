#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Stored { vec4 value; } stored[];
layout(binding = 1) uniform Given { vec4 value; } given[];
layout(binding = 2) uniform sampler2D maps[];
layout(location = 0) flat in int i;
layout(location = 0) out vec4 colour;

void main()
{
    colour = stored[nonuniformEXT(i)].value;            // has: OpCapability StorageBufferArrayNonUniformIndexing$
    colour += given[nonuniformEXT(i)].value;            // has: OpCapability UniformBufferArrayNonUniformIndexing$
    colour += texture(nonuniformEXT(maps[i]), vec2(0)); // has: OpCapability SampledImageArrayNonUniformIndexing$
}

#version 460
// flags: --target-env vulkan1.3 --amb
// needs: spirv-val 2026.1
#extension GL_EXT_descriptor_heap : require
layout(descriptor_stride = 16) uniform sampler a[2];        // error: descriptor_stride needs descriptor_heap
layout(descriptor_heap, binding = 0) uniform sampler b[];   // error: has no binding or set
layout(descriptor_heap) buffer C { int c; };                // error: must be an array
layout(descriptor_heap) uniform sampler2D d[];              // error: sampler2D cannot lie in a heap
layout(descriptor_heap) uniform sampler pair[2];

void take(sampler samplers[2]) {}

void main()
{
    take(pair); // error: a heap cannot be passed to a function
}

#version 460
// flags: --target-env vulkan1.3
// extension: GL_EXT_structured_descriptor_heap

#extension GL_EXT_buffer_reference : require

layout(buffer_type) uniform Light { vec4 colour; };
layout(buffer_type) buffer Named { uint x; } named;      // error: a buffer type has no instance name
layout(buffer_type, binding = 1) buffer Bound { uint x; }; // error: 'binding' cannot qualify a buffer type

uniform Light light;                                     // error: Light can only lie in a resourceheap block
vec4 colour_of(Light parameter);                         // error: Light can only lie in a resourceheap block
layout(binding = 0) buffer Holder { Light held; };       // error: a block cannot hold Light

resourceheap uint loose;                                 // error: a resourceheap variable must be in a block
resourceheap Several { uint x; } several[2];             // error: a heap block cannot be an array
layout(binding = 4) uniform { uint x; } nameless;        // error: this block needs a name

struct Pair { texture2D map; sampler filtering; };
resourceheap Resources {
    Pair pair;                                           // error: a resourceheap block cannot hold sampler
    sampler2D combined;                                  // error: sampler2D cannot lie in a heap
    texture2D grid[2][2];                                // error: Vulkan has no arrays of arrays of resources
    mat2 deep[2][2][2][2];                               // error: an array of matrices has at most 3 dimensions
    layout(descriptor_size = 8) uint number;             // warning: 'descriptor_size' means nothing on uint
    layout(r32f) uimage2D image;                         // error: the format 'r32f' does not suit uimage2D
    buffer Light wrong_storage;                          // error: a member's storage must be that of its block
    layout(std430) buffer { uint x; } inner;             // error: only a buffer_reference block can be defined within
    Light light;
} resources;
samplerheap Samplers { texture2D map; } samplers;        // error: a samplerheap block cannot hold texture2D

layout(binding = 2) buffer Outer {
    layout(buffer_reference) buffer { uint x; } inner;   // error: 'buffer_reference' cannot qualify this buffer
};

layout(binding = 3) buffer Writable { uint changing; };
layout(heap_offset = changing) resourceheap A { uint a; }; // error: must be a constant, or a global that cannot be
layout(heap_offset = 1.5) resourceheap B { uint b; };    // error: a heap_offset must be an int or a uint, not float
layout(heap_offset = -4) resourceheap C { uint c; };     // error: a heap_offset cannot be negative
layout(heap_offset = 4) uniform texture2D elsewhere;     // error: only what lies in a heap has a heap_offset

void main()
{
    resources.number = 1;                                // error: cannot assign to what lies in a heap
    resources.light.colour.x = 1.0;                      // error: cannot assign to a uniform
}

#version 460
// flags: --target-env vulkan1.3 -O
// extension: GL_EXT_structured_descriptor_heap
layout(buffer_type) buffer Words { uint first, second; };
resourceheap Heap { uint scale; Words one, other; } heap;

uint scaled(uint value)
{
    return value * heap.scale;
}

// lacks: OpFunctionCall
// The heap does not change, so its number is loaded once. The two descriptors may be of one buffer, so `first` is not.
// count: 2 OpBufferPointerEXT
// count: 3 OpLoad
void main()
{
    heap.other.first = scaled(heap.one.first);
    heap.other.second = scaled(heap.one.first);
}

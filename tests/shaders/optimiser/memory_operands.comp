#version 450
// Loads and stores keep their memory operands.
// flags: --target-env vulkan1.2 -O
// flags: --target-env vulkan1.2 -Os
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 8) buffer Cell { float value; };
layout(push_constant) uniform Given { Cell cell; };

void twice(Cell target)
{
    target.value *= 2.0; // has: OpLoad %float .* Aligned 8$ // has: OpStore .* Aligned 8$
}

void main()
{
    twice(cell); // lacks: OpFunctionCall
}

#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(buffer_reference, buffer_reference_align = 16) buffer Item { vec4 first; float second; vec2 list[2]; };
layout(push_constant) uniform Push { Item item; };
float read(restrict Item from) { return from.first.x; } // has: OpDecorate %from Restrict$

void main()
{
    // An access is as aligned as its offset allows: these are at 16 and 24.
    item.second = read(item); // has: OpStore .* Aligned 16$
    item.list[0] = vec2(1);   // then: OpStore .* Aligned 8$

    // An Item takes 40 bytes, which its alignment rounds up to 48.
    uint64_t address = uint64_t(Item(0x1000ul) + 2); // stores: 0x1060
    Item(0x2000ul).second = 1.0; // then: OpConvertUToPtr %_ptr_PhysicalStorageBuffer_Item %ulong_8192$
    int64_t apart = item - Item(address);            // then: OpSDiv %long %[0-9]+ %u?long_48$
}

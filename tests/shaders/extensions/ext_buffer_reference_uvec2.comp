#version 450
// extension: GL_EXT_buffer_reference_uvec2
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Item { int value; };
layout(push_constant) uniform Push { uvec2 address; };

void main()
{
    Item(address).value = 1; // has: OpBitcast %_ptr_PhysicalStorageBuffer // lacks: OpCapability Int64
}

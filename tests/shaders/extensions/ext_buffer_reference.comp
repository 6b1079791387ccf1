#version 450
// extension: GL_EXT_buffer_reference
layout(buffer_reference) buffer Node; // has: OpTypeForwardPointer .* PhysicalStorageBuffer$
layout(buffer_reference, buffer_reference_align = 8) buffer Node { Node next; int value; }; // has: %Node 1 Offset 8$
layout(push_constant) uniform Push { Node head; }; // has: OpMemoryModel PhysicalStorageBuffer64

void main()
{
    head.next.value = 1; // has: OpStore .* %int_1 Aligned 8$
}

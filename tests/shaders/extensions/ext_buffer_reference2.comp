#version 450
// extension: GL_EXT_buffer_reference2
#extension GL_EXT_buffer_reference : require
#extension GL_ARB_gpu_shader_int64 : require
layout(buffer_reference, buffer_reference_align = 16) buffer Item { vec3 value; };
layout(push_constant) uniform Push { Item items; int index; };

void main()
{
    (items + index).value = items[1].value; // has: OpConvertPtrToU // has: OpIMul .* %u?long_16$ // has: OpConvertUToPtr
}

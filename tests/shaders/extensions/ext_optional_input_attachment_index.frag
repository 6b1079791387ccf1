#version 450
// extension: GL_EXT_optional_input_attachment_index
layout(binding = 0) uniform subpassInput depth; // lacks: InputAttachmentIndex

void main()
{
    gl_FragDepth = subpassLoad(depth).x;
}

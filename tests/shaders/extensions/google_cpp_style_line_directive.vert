#version 450
// extension: GL_GOOGLE_cpp_style_line_directive
// Under its own name demi has this and #include without an extension.
// without: nothing
#line 40 "other.glsl"
layout(location = 0) out int line;

void main()
{
    line = __LINE__; // stores: 44
}

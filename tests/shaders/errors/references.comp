#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) buffer Wide { double x; };
// error at -1: must be at least 8 for 'x' to be used
layout(buffer_reference) readonly buffer Fixed { float y; };
layout(push_constant) uniform Push { Wide wide; Fixed constant; };

void main()
{
    wide.x = 1.0;
    constant.y = 1.0; // warning: this assigns to what is readonly
}

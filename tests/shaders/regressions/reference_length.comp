#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer List { int sized[3]; int open[]; };
layout(push_constant) uniform Constants { List list; };

void main()
{
    list.sized[0] = list.sized.length();
    list.sized[1] = list.open.length(); // error: no length
}

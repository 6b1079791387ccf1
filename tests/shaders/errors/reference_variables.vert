#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { int value; };
struct Holder { Node node; };

layout(location = 0) in Node given;                 // error: input cannot be Node
layout(location = 0) out Holder held;               // error: output cannot be Holder
layout(location = 2) out Block { Node node; } block; // error: output cannot be Node

void main()
{
}

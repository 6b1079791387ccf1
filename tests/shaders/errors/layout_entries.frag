#version 450
// A refused entry is one mistake: the binding or location that it may have given is not missed as well.
layout(binding = -1) uniform sampler2D picture; // error: 'binding' cannot be -1
layout(locaton = 1) out vec4 color;             // error: did you mean 'location'?
layout(push_constnt) uniform P { float x; };    // error: did you mean 'push_constant'?
layout(binding = 2) in vec4 tint;               // error: 'binding' cannot qualify this in variable
layout(location) in vec4 shade;                 // error: 'location' needs a value
in vec4 glow;                                   // error: needs a location

void main()
{
    color = vec4(x);
}

#version 450
// The array is known to take three locations only after its last use.
layout(location = 0) out vec4 grows[];
layout(location = 2) out vec4 next; // error: location 2 is already used

void main()
{
    grows[2] = next = vec4(1.0);
}

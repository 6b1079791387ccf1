#version 450
// flags: -V -R --amb
uniform float gl_Scale;  // error: reserved
uniform float weights[]; // error: needs a size
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(gl_Scale * weights[0]);
}

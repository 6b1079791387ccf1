#version 450
layout(location = 0) out vec4 colors[2];
int next() { return int(gl_FragCoord.x); }
void main()
{
    colors[next()].zx += 1.0;
    colors[next()]++;
    colors[0] = vec4(next());
    colors[1] = mat4(next())[1];
}
// count: 4 OpFunctionCall

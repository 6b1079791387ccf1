#version 450
// Code, components, variables, types and inputs that nothing needs go. Outputs stay.
// flags: -V -O
// flags: -V -Os
layout(location = 0) in vec4 given;
layout(location = 1) in vec4 ignored; // lacks: %ignored
layout(location = 0) out float shade;
layout(location = 1) out vec4 unwritten; // has: %unwritten = OpVariable
struct Scratch { mat3 m; };              // lacks: OpTypeStruct|OpTypeMatrix

void main()
{
    Scratch scratch = Scratch(mat3(ignored.x));
    float unread[4];
    for (int i = 0; i < int(ignored.y); i++) // count: 1 OpLoopMerge
        unread[i] = sin(scratch.m[i].x);     // lacks: Sin // lacks: OpVariable .* Function

    vec2 pair = given.xy;
    while (pair.x < given.z) {
        pair.x += given.w;
        pair.y = cos(pair.y); // lacks: Cos
    }
    shade = pair.x;
}

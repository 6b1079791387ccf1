#version 450
// A loop's step must run on to the back edge, so a function that may discard is not inlined there. Others are.
// flags: -V -O
// flags: -V -Os
layout(location = 0) out float shade;

float checked(float a)
{
    if (a > gl_FragCoord.y)
        discard;
    return a + 1.0;
}

float doubled(float a) { return a + a; }

void main()
{
    // count: 1 OpFunctionCall // has: OpFunctionCall %float %checked // has: OpKill
    for (shade = 0.0; shade < gl_FragCoord.x; shade = checked(doubled(shade)))
        continue;
}

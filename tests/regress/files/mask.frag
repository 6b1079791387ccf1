#version 450

// With no output, it shows by its depth alone which fragments it discards.
void main()
{
    if (gl_FragCoord.y > 5.0)
        discard;
}

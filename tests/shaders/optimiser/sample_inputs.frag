#version 450
// Merely to have these inputs makes the shader run for each sample, so they stay.
// flags: -V -O
// flags: -V -Os
layout(location = 0) sample in float unread; // has: OpDecorate %unread Sample
layout(location = 0) out float shade;

void main()
{
    int id = gl_SampleID; // has: BuiltIn SampleId // lacks: OpLoad
    shade = 1.0;
}

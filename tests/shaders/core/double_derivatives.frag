#version 450
layout(location = 0) flat in double x;
layout(location = 0) out float color;

// The nearest float and the rest each have a derivative.
// count: 4 OpDPdx(Fine)? %float
// count: 2 OpDPdyFine %float
// count: 2 FAbs
// lacks: Interpolat
void main()
{
    color = float(dFdx(x) + fwidthFine(x) + interpolateAtSample(x, 1));
}

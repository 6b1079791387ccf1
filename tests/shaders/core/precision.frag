#version 310 es
precision mediump float;
layout(location = 0) in vec2 relaxed;     // has: %relaxed RelaxedPrecision
layout(location = 1) in highp vec2 exact; // lacks: %exact RelaxedPrecision
layout(binding = 0) uniform Block { lowp float low; highp float high; };
// has: %Block 0 RelaxedPrecision // lacks: %Block 1 RelaxedPrecision
layout(location = 0) out vec2 color;
void main()
{
    int counter = 1;       // has: %counter RelaxedPrecision
    {
        precision highp float;
        vec2 inner = exact; // lacks: %inner RelaxedPrecision
        color = inner;
    }
    vec2 outer = relaxed;  // has: %outer RelaxedPrecision
    color += outer * low * high * float(counter);
}

#version 310 es
precision mediump float;
layout(location = 0) in highp vec2 given;
layout(location = 0) out vec4 colour;

void main()
{
    highp float large = 70000.0 + abs(given.x), small = 1e-9 * (1.0 + abs(given.y));
    float big = 300.0 + abs(given.x);
    highp float exact = large * big;

    float narrowed = large;                // fault: overflows
    float lost = small;                    // fault: flushed
    colour.x = big * big;                  // fault: overflows
    colour.y = inversesqrt(-big);          // fault: NaN
    colour.z = narrowed + lost;
    colour.w = exact;
}

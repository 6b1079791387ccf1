#version 310 es
layout(location = 0) out vec4 color;  // error: no default precision
precision mediump float;
precision mediump vec2;               // error: vec2
highp bool flag;                      // error: precision
layout(binding = 0) uniform sampler3D volume; // error: no default precision
layout(binding = 1, rgba8) uniform highp image2D both; // error: readonly or writeonly
void main()
{
    float f = 1;                      // error: int to float
    uint u = 1u + 1;                  // error: uint and int
    f = fma(f, f, f);                 // error: 320
    double d;                         // error: double
}

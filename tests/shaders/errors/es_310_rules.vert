#version 310 es
// flags: -l
float floor;                           // error: in ES the built-in function 'floor' cannot be declared again
struct dot { int x; };                 // error: in ES the built-in function 'dot' cannot be declared again
layout(location = 1 + 1) out float at; // error: a layout value that is not a literal
writeonly uniform highp image2D marks; // warning: in ES even a writeonly image needs a format
precise float exact;                   // error: 'precise' needs #version 320 es
layout(r32f) uniform highp image2DMS s; // error: 'image2DMS'

void main()
{
    float fract = 0.5;
    switch (gl_VertexID) {
    case 1u: // warning: this label is uint, and the switch tests int
        break;
    }
    switch (gl_VertexID) { // warning: the last label of this switch needs a statement after it
    case 1:
    }
}

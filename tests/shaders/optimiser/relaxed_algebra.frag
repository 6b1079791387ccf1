#version 310 es
// A device may do a relaxed operation in 16 bits, so no rule gives one an operand that 16 bits cannot hold.
// flags: -V -O
// flags: -V -Os
layout(location = 0) flat in highp uint texel;
layout(location = 1) in mediump float given;
layout(location = 0) out mediump uint alpha;
layout(location = 1) out mediump vec2 scaled;

void main()
{
    mediump uint upper = texel >> 16;
    alpha = upper >> 8;         // count: 2 OpShiftRightLogical
    scaled.x = given / 32768.0; // has: OpFDiv %float %[0-9]+ %float_32768$
    scaled.y = given / 4.0;     // has: OpFMul %float %[0-9]+ %float_0_25$
}

#version 310 es
// An operation has the highest precision of its operands: the inputs, their loads and one sum are relaxed, and no more.
layout(location = 0) in mediump float a;
layout(location = 1) in mediump float b;
layout(location = 2) in float exact;
layout(location = 0) out float result;
void main() { result = (a + b) * exact; } // count: 5 RelaxedPrecision

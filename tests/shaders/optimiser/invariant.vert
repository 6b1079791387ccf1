#version 450
// Another shader may compute an invariant output at run time, so only correctly rounded operations are folded.
// flags(plain): -V -O
// flags(invariant): -V -O -DINVARIANT
#ifdef INVARIANT
invariant gl_Position;
#endif

void main()
{
    float three = 3.0;
    gl_Position.x = three * three + 1.0; // stores: 0x41200000
    gl_Position.y = sin(three);          // has(invariant): Sin %float_3 // lacks(plain): Sin
    gl_Position.z = 1.0 / three;         // has(invariant): OpFDiv // lacks(plain): OpFDiv
}

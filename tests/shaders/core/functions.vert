#version 450
float later(float);
void uncalled() {} // lacks: uncalled
void pass(in int a, out int b, inout int c, const int d) { a += d; b = a; c++; }
void narrow(out int value) { value = 1; }
void main(void)
{
    int x = 1;
    ivec3 v = ivec3(0);
    float wide;
    pass(x, v.z, v[x], 4);
    narrow(wide); // has: OpFunctionCall %void %narrow // then: OpConvertSToF // then: OpStore %wide
    gl_Position = vec4(later(wide)); // then: OpFunctionCall %float %later
}
float later(float value) { return value; }

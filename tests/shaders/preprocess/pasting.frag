#version 450
#define JOIN(a, b) a##b
#define EXPAND_AND_JOIN(a, b) JOIN(a, b)
#define THREE(a, b, c) a ## b ## c
#define N 4
#define made_macro 5.0
layout(location = 0) out EXPAND_AND_JOIN(vec, N) color; // has: OpVariable %_ptr_Output_v4float
void main()
{
    float JOIN(item, N) = JOIN(made_, macro); // has: OpName %itemN  // has: OpStore %itemN %float_5$
    int THREE(x, y, z) = JOIN(1, 2);          // has: OpStore %xyz %int_12$
    int THREE(, lone, ) = 3;                  // has: OpStore %lone %int_3$
    xyz JOIN(<, <=) 1;                        // has: OpShiftLeftLogical
    color = vec4(itemN, xyz, lone, 0);
}

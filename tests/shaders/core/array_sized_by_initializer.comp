#version 450
layout(binding = 0) buffer Data { int result; };
int steps[];
int first() { return steps[0]; }
int steps[] = int[](4, 6, 8); // has: %steps = OpVariable %_ptr_Private__arr_int_uint_3 Private %

void main()
{
    int pair[];
    pair[0] = 1;
    int pair[2] = {result, first()}; // count: 1 OpVariable %_ptr_Function__arr_int_uint_2
    result = pair[result & 1] + steps.length();
}

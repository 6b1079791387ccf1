#version 450
layout(binding = 0) buffer Data { int n; };

void main()
{
    switch (n) {
    case 0:
        break;
        int list[2]; // Never run, but in scope below. // has: %list = OpVariable .* Function$
    case 1:
        list[n] = 3; // has: OpAccessChain %_ptr_Function_int %list
        n = list[1];
    }
}

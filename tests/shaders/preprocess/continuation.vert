#version 450
#def\
ine VALUE 1\
2
void ma\
in()
{
    int a = VALUE; // has: OpStore %a %int_12$
    // This comment goes on \
    a = 99;
    // lacks: %int_99
    int b = __LINE__; // has: OpStore %b %int_12$
}

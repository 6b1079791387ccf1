#version 450
// A byte order mark, CRLF, a lone é and no final newline.
#define A 1 + \
 2
void main()
{
    int a = A;        // has: OpStore %a %int_3$
    int b = __LINE__; // has: OpStore %b %int_8$
}
#version 450
#define USE(x) (x + \
                1)
void main()
{
    int a = USE(one); // error: 'one'
    /* two
       lines */ two;  // error: 'two'
#line 500
    three;            // error at 500: 'three'
}

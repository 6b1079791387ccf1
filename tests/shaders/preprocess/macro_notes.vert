#version 450
#define INNER(x) (x + \
                  missing) // note: in the expansion of macro 'INNER'
#define OUTER 2 * INNER(1) // note: in the expansion of macro 'OUTER'
void main()
{
    int a = OUTER; // error: 'missing' is not declared
}

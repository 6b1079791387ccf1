#version 450
layout(location = 0) flat in int n;
layout(location = 0) out int result;
int sign_of(int x)
{
    if (x < 0) // has: OpSLessThan
        return -1;
    else if (x > 0)
        return 1;
    else
        return 0;
}
void main()
{
    if (n == 1)
        if (n == 2)
            result = 3;
        else
            result = sign_of(n);
    ;
    {}
}
// count: 4 OpSelectionMerge
// count: 3 OpReturnValue %int_(n1|1|0)$

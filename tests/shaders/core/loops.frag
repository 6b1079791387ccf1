#version 450
layout(location = 0) flat in int n;
layout(location = 0) out int sum;
void main()
{
    for (int i = 0, j = 1; i < n; i++, j += 2) {
        if (i == 3)
            continue;
        sum += j;
    }
    while (bool more = sum < 100)
        sum *= 2;
    do {
        if (sum == 7)
            break;
    } while (--sum > 0);
    for (;;)
        return;
}
// count: 4 OpLoopMerge .* None$
// has: OpName %more

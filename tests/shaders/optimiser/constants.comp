#version 450
// Constants are followed through variables, calls and branches, and an arm that cannot run does not spoil them.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Data { int a, b, c; float x; };

int scaled(int value, bool doubles)
{
    if (doubles)
        return 2 * value;
    return value + c;
}

void main()
{
    int mode = 3, step = 7;
    if (mode != 3)
        step = c;
    a = scaled(step, mode > 1); // stores: 14

    switch (mode) {
    case 2: step = c; break;
    case 3: step += 1;
    case 4: step += 2; break;
    default: step = -c;
    }
    b = step; // stores: 10

    x = sqrt(float(step + 6)); // stores: 0x40800000
    // lacks: OpLoad|OpBranch|OpSwitch
}

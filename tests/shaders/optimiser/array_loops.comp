#version 450
// The loops by which large arrays are copied and compared are optimised too, wherever they stand.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) uniform From { float spread[1000]; };
layout(binding = 1) buffer To { float tight[1000], other[1000]; int trips; };

void main()
{
    bool never = false;
    tight = spread; // lacks: OpVariable %_ptr_Function_(uint|bool) // has: OpPhi %uint
    for (; tight != other; other = spread)
        trips++;
    do {
        if (trips > 9)
            continue;
        if (trips++ < 0)
            break;
        trips *= 3;
    } while (other = spread, never);
}

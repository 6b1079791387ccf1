#version 450
// A function is inlined wherever it returns from, and its result needs no variable.
// flags: -V -O
// flags: -V -Os
layout(binding = 0) buffer Data { int found, key, keys[]; };

int find(int wanted)
{
    if (wanted < 0)
        return -2;
    for (int i = 0; i < 100; i++) {
        switch (keys[i]) {
        case 0: return -1;
        case 1: continue;
        }
        if (keys[i] == wanted)
            return i;
    }
    return 100;
}

void main()
{
    found = find(key); // lacks: OpFunctionCall // count: 1 OpReturn // lacks: OpVariable .* Function
}

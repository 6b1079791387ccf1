#version 450
// A loop under [[unroll]] is unrolled for speed, and so its array becomes values. For size it stays, with its hint.
// flags(speed): -V -O
// flags(size): -V -Os
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { float values[8], total; };

void main()
{
    float roots[8]; // lacks(speed): OpVariable .* Function
    [[unroll]] for (int i = 0; i < 8; i++) {
        roots[i] = 0.0;
        if (i == 5)
            continue;
        roots[i] = sqrt(values[i]); // count(speed): 7 Sqrt // count(size): 1 Sqrt
    }

    // lacks(speed): OpLoopMerge // has(size): OpLoopMerge .* Unroll
    [[unroll]] for (int i = 7; i >= 0; i--)
        total += roots[i] * values[i];
}

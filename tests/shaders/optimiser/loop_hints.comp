#version 450
// A loop that stays keeps its hints.
// A loop stays if it has no [[unroll]], if its trips are not known, or past the budget.
// flags: --target-env vulkan1.1 -O
// flags: --target-env vulkan1.1 -Os
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int count; float x; };

void main()
{
    for (int i = 0; i < 4; i++) // has: OpLoopMerge .* None
        x = sin(x);
    [[dont_unroll]] for (int i = 0; i < 4; i++) // then: OpLoopMerge .* DontUnroll
        x = cos(x);
    [[unroll]] for (int i = 0; i < count; i++) // then: OpLoopMerge .* Unroll
        x = tan(x);
    [[dependency_length(3)]] for (int i = 0; i < 4; i++) // then: OpLoopMerge .* DependencyLength 3
        x = exp(x);
    [[unroll]] for (int i = 0; i < 1000000; i++) // then: OpLoopMerge .* Unroll
        x = log(x);
}

#version 450
// flags: --target-env vulkan1.2
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) flat in int n;
layout(location = 0) out int sum;
void main()
{
    [[unroll]] for (int i = 0; i < 4; i++) sum++;               // has: OpLoopMerge .* Unroll$
    [[dont_unroll]] while (sum < n) sum++;                      // then: OpLoopMerge .* DontUnroll$
    [[loop]] do sum--; while (sum > n);                         // then: OpLoopMerge .* DontUnroll$
    [[dependency_infinite]] for (; sum < n;) sum++;             // then: OpLoopMerge .* DependencyInfinite$
    [[unroll, dependency_length(4)]] for (; sum < n;) sum++;    // then: Unroll\|DependencyLength 4$
    [[flatten]] if (n > 0) sum++;                               // then: OpSelectionMerge .* Flatten$
    [[branch]] switch (n) { case 0: sum++; }                    // then: OpSelectionMerge .* DontFlatten$
    [[banana]] if (n > 1) sum++;                                // warning: ignored
}

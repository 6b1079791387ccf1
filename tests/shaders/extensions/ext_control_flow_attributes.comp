#version 450
// extension: GL_EXT_control_flow_attributes
layout(binding = 0) buffer Data { int n; };

void main()
{
    [[unroll]] for (int i = 0; i < 4; i++) // has: OpLoopMerge .* Unroll$
        [[flatten]] if (n > i) n--; // has: OpSelectionMerge .* Flatten$
}

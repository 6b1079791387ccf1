#version 450
// flags: --target-env vulkan1.2
// extension: GL_EXT_control_flow_attributes2
// without: attribute
layout(binding = 0) buffer Data { int n; };

void main()
{
    [[min_iterations(2), max_iterations(9)]] while (n > 0) // has: OpLoopMerge .* MinIterations\|MaxIterations 2 9$
        n--;
}

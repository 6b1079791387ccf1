#version 450
// The second declaration of a built-in agrees with the first, and a later layout overrides an earlier one.
layout(depth_greater) out float gl_FragDepth; // has: OpExecutionMode %main DepthGreater$
layout(depth_greater) out float gl_FragDepth;
layout(location = 1, component = 2) layout(location = 3) in float depth; // has: %depth Location 3$
// has: %depth Component 2$

void main()
{
    gl_FragDepth = depth;
}

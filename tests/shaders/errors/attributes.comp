#version 450
#extension GL_EXT_control_flow_attributes : require
void main()
{
    [[flatten]] for (int i = 0; i < 2; i++) {}      // warning: does not apply here
    [[unroll]] if (gl_LocalInvocationIndex == 0) {} // warning: does not apply here
}

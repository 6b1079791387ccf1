#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_function_control_attributes : require
void torn() [[inline, noinline]] {} // error: a function cannot be both inline and noinline

void main()
{
    [[unroll(4)]] for (;;) {}     // warning: 'unroll' is no attribute in this form, and is ignored
    [[loop, flatten]] for (;;) {} // warning: 'flatten' does not apply here, and is ignored
}

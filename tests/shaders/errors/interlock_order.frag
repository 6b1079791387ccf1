#version 450
#extension GL_ARB_fragment_shader_interlock : require
void main()
{
    endInvocationInterlockARB(); // error: an interlock must begin once, and then end once
    beginInvocationInterlockARB();
    beginInvocationInterlockARB(); // error: an interlock must begin once, and then end once
    endInvocationInterlockARB();
    endInvocationInterlockARB(); // error: an interlock must begin once, and then end once
}

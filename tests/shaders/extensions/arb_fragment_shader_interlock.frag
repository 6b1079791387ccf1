#version 450
// extension: GL_ARB_fragment_shader_interlock
layout(sample_interlock_unordered) in; // has: SampleInterlockUnorderedEXT$

void main()
{
    beginInvocationInterlockARB(); // has: OpBeginInvocationInterlockEXT
    endInvocationInterlockARB(); // then: OpEndInvocationInterlockEXT
}

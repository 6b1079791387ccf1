#version 450
// A demote changes gl_HelperInvocation, and nothing in memory is carried across one.
// flags: --target-env vulkan1.1 -O
// flags: --target-env vulkan1.1 -Os
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) buffer Data { uint cell; };
layout(location = 0) out uvec4 before;
layout(location = 1) out uvec4 after;

void main()
{
    before = uvec4(gl_HelperInvocation, cell, 0, 0);
    if (gl_FragCoord.x < 1.0)
        demote; // has: OpDemoteToHelperInvocation // then: OpLoad %bool %gl_HelperInvocation // then: OpLoad %uint
    after = uvec4(gl_HelperInvocation, cell, 0, 0);
}

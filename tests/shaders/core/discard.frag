#version 450
// flags(kill): -V
// flags(demote): --target-env vulkan1.3
// flags(opengl): -G
void main()
{
    if (gl_FragCoord.x < 0.5) // has: OpFOrdLessThan %bool %[0-9]+ %float_0_5$
        discard;              // then(kill): OpKill // then(opengl): OpKill
}
// has(demote): OpDemoteToHelperInvocation
// lacks(demote): OpKill
// has(kill): OriginUpperLeft // has(opengl): OriginLowerLeft

#version 450
// An array that changes its layout is copied in a loop, and not element by element.
layout(binding = 0) uniform From { float spread[1000]; };
layout(binding = 1) buffer To { float tight[1000]; float first; };
float head(float list[1000]) { return list[0]; }

void main()
{
    tight = spread;       // has: OpLoopMerge // then: OpLoad %float // then: OpStore
    first = head(spread); // then: OpLoopMerge // then: OpFunctionCall %float %head
    // lacks: OpCompositeExtract %float %[0-9]+ 999$
}

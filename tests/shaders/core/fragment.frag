#version 450
layout(depth_greater) out float gl_FragDepth;    // has: %main DepthGreater // has: %main DepthReplacing
layout(location = 0) sample in vec2 uv;          // has: %uv Sample$ // has: OpCapability SampleRateShading
layout(location = 0, index = 1) out vec4 blend;  // has: %blend Index 1$
void main()
{
    blend.xy = dFdx(uv) + fwidth(uv);            // has: OpDPdx %v2float // has: OpFwidth
    blend.zw = dFdyFine(uv);                     // has: OpDPdyFine // has: OpCapability DerivativeControl
    blend.x = interpolateAtSample(uv.y, gl_SampleID); // has: InterpolateAtSample // has: OpCapability InterpolationFunction
    gl_FragDepth = gl_HelperInvocation ? 0.0 : gl_PointCoord.x; // has: BuiltIn HelperInvocation // has: BuiltIn PointCoord
    gl_SampleMask[0] = gl_SampleMaskIn[0];       // count: 2 BuiltIn SampleMask$
}
// has: %gl_SampleID Flat

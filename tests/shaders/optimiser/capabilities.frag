#version 450
// What only dead code needed is not asked of the device.
// flags: -V -O
// flags: -V -Os --deny Float16
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) in float given;
layout(location = 0) out float color;

void main()
{
    bool is_debugging = false;
    color = dFdxFine(given); // has: OpCapability DerivativeControl
    if (is_debugging) {
        color += float(double(given) * double(color));       // lacks: Float64
        color += float(float16_t(given) * float16_t(color)); // lacks: Float16
        demote;                                              // lacks: DemoteToHelperInvocation|OpExtension
    }
}

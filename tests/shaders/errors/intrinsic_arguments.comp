#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(constant_id = 0) const int specialized = 0;
spirv_instruction(id = 81) float component(vec2 v, spirv_literal int index);
spirv_instruction(id = 61) vec2 load(spirv_by_reference vec2 v);

void main()
{
    vec2 v;
    component(v, specialized); // error: a SPIR-V literal must be a constant number
    load(v.yx);                // error: this argument has no address
    load(v.xy);
}

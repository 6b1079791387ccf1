#version 450
layout(constant_id = 31) gl_MaxImageUnits; // has: OpDecorate %gl_MaxImageUnits SpecId 31$
shared int units[gl_MaxImageUnits];        // has: OpTypeArray %int %gl_MaxImageUnits$

void main()
{
    units[0] = gl_MaxImageUnits; // has: OpStore %[0-9]+ %gl_MaxImageUnits$
}

#version 450
#pragma optimize(off)
#pragma STDGL invariant(all)
layout(location = 0) out float level;
#pragma STDGL invariant(all) // warning: invariant(all) belongs before all variables and functions
#undef VULKAN                // warning: 'VULKAN' is predefined, and should not be changed

void main()
{
#pragma debug(on) // warning: #pragma debug belongs outside any function
}
#pragma debug(off)

#version 450 compatibility
// flags(check): -l
// flags(opengl): -G
// flags(vulkan): -V
// warning(opengl) at 1: SPIR-V has no compatibility profile
// warning(vulkan) at 1: SPIR-V has no compatibility profile
#extension GL_KHR_shader_subgroup_basic : enable
#extension GL_ARB_shader_clock : warn

void main()
{
    clock2x32ARB();  // warning: uses an extension that is set to warn
    subgroupElect(); // error(opengl): needs SPIR-V 1.3 (--target-env spirv1.3) // error(vulkan): needs SPIR-V 1.3
    gl_Color;        // error(opengl): is not available in SPIR-V // error(vulkan): is not available for Vulkan
}

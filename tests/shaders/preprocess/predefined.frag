#version 450
// flags(vulkan): -E -V
// flags(opengl): -E -G
version __VERSION__;                // has: version 450 *;
line __LINE__;                      // has: line 5 *;
file __FILE__;                      // has: file 0 *;
profile GL_core_profile GL_ES;      // has: profile 1 GL_ES *;
client VULKAN GL_SPIRV;             // has(vulkan): client 100 // has(opengl): client VULKAN 100
half GL_AMD_gpu_shader_half_float;  // has: half 1 *;

#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_compute_shader_derivatives : require
// What the target cannot express is reported in the same run as other errors, and once.
// flags: --target-env vulkan1.1
layout(binding = 0) uniform sampler2DRect rectangle; // error: Vulkan has no rectangle textures
layout(binding = 1, rgba32i) uniform iimage2D wide;
layout(binding = 2, rgba16i) uniform iimage2D other;
layout(binding = 3, r32i) uniform iimage2D narrow;
layout(binding = 4) buffer Data { float x; int n; };

void count(iimage2D image)
{
    imageAtomicAdd(image, ivec2(0), 1); // error: needs an image that is declared with a format of one int
}
void pass_on(iimage2D image) { count(image); }
void count_rightly(iimage2D image) { imageAtomicAdd(image, ivec2(0), 1); }
float uncalled() { return dFdx(x); }
float recursive() { return recursive(); } // error: this call makes 'recursive' recursive

void main()
{
    x = texture(rectangle, vec2(0)).x + textureSize(rectangle).x;
    x = undeclared; // error: 'undeclared' is not declared
    x = dFdx(x) + recursive(); // error: dFdx needs derivatives
    pass_on(wide);
    count(other);
    count_rightly(narrow);
    controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); // error: can wait only for a subgroup or a workgroup
    return;
    x = dFdy(x);
}

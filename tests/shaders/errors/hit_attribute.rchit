#version 460
// flags: --target-env vulkan1.2
#extension GL_EXT_ray_tracing : require
hitAttributeEXT vec2 weights;

void main()
{
    weights.x = 1.0; // error: a hit attribute in this stage
}

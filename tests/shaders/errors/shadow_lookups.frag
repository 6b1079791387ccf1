#version 450
// flags: -G
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
layout(binding = 0) uniform samplerCubeArrayShadow cubes;
layout(binding = 1) uniform sampler2DArrayShadow layers;
layout(binding = 2) uniform f16sampler2DRectShadow rectangle;

void main()
{
    float depth;

    // A cube array's coordinate has no room for the depth reference.
    sparseTextureARB(cubes, vec4(0), depth);             // error: no overload fits
    textureClampARB(cubes, vec4(0), 1.0);                // error: no overload fits
    textureGradClampARB(cubes, vec4(0), vec3(0), vec3(0), 1.0); // error: no overload fits
    sparseTextureARB(cubes, vec4(0), 0.5, depth);

    sparseTextureLodARB(layers, vec4(0), 1.0, depth);    // error: no overload fits
    textureClampARB(layers, vec4(0), 1.0, 1.0);          // error: no overload fits

    // A rectangle has no levels.
    textureProj(rectangle, f16vec3(1), 0.5, 1.0hf);      // error: no overload fits
    textureProjLod(rectangle, f16vec3(1), 0.5, 1.0hf);   // error: no overload fits
}

#version 450
// extension: GL_NV_shader_texture_footprint
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform usampler3D volume;
layout(location = 0) out uvec4 result;

// has: OpTypeStruct %bool %v2uint %v2uint %v2uint %uint %uint$
// has: OpTypeStruct %bool %v3uint %v3uint %v2uint %uint %uint$
void main()
{
    gl_TextureFootprint2DNV of_plane;
    gl_TextureFootprint3DNV of_volume;
    textureFootprintClampNV(plane, vec2(0), 2.0, 3, true, of_plane, 0.5); // has: %int_3 %true Bias\|MinLod %float_0_5 %float_2$
    textureFootprintLodNV(volume, vec3(0), 2.0, 3, false, of_volume);     // has: %int_3 %false Lod %float_2$
    result = uvec4(of_plane.anchor, of_volume.lod, of_volume.granularity);
}

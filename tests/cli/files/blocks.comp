#version 450
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 4, local_size_y = 3, local_size_z = 2) in;
struct Light { f16vec3 tint; float power; mat2 turn; };
layout(set = 2, binding = 5, std140) uniform Scene { float16_t weights[3]; Light lights[2]; layout(row_major) mat3x4 view; } scene;
layout(binding = 1, scalar) buffer Packed { uint8_t tag; f16vec3 normals[5]; double sum; f16mat3 basis; } stored;
layout(binding = 2) uniform sampler2D layers[7];
layout(constant_id = 11) const bool is_lit = true;

void main()
{
    stored.sum = is_lit ? scene.lights[1].power : textureLod(layers[2], vec2(0), 0.0).x;
}

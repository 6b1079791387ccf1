#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// lighting.frag, ported to halves as docs/porting-to-halves.md describes.

layout(binding = 0) uniform Light {
    vec3 position;
    float power;
} light;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float gloss;
layout(location = 0) out vec4 colour;

const float PI = 3.14159265;
const float CENTIMETRES = 100.0;

// The fourth power of a small roughness is below the least half, so this stays in float.
float distribution(float n_dot_h, float alpha)
{
    float alpha2 = alpha * alpha;
    float d = n_dot_h * n_dot_h * (alpha2 - 1.0) + 1.0;
    return alpha2 / (PI * d * d);
}

void main()
{
    // The square of a distance passes 65504, so positions stay in float. Directions and colours fit halves.
    vec3 to_light = (light.position - position) * CENTIMETRES;
    float distance2 = dot(to_light, to_light);
    vec3 l = to_light * inversesqrt(distance2);
    vec3 n = normalize(normal);
    vec3 h = normalize(l + vec3(0.0, 0.0, 2.0));

    float roughness = exp2(-2.0 * abs(gloss));
    float16_t specular = float16_t(clamp(distribution(abs(dot(n, h)), roughness * roughness), 1e-4, 8.0));
    float16_t brightness = float16_t(abs(light.power) * (CENTIMETRES * CENTIMETRES / (distance2 + 1.0)));
    float16_t facing = 0.25hf + abs(dot(f16vec3(n), f16vec3(l)));
    colour = vec4((f16vec3(0.8hf, 0.5hf, 0.3hf) + specular) * brightness * facing, 1.0);
}

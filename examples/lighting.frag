#version 450
// GGX lighting from one point light, in float. docs/porting-to-halves.md ports it to halves, as lighting_half.frag.
precision mediump float;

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

float distribution(float n_dot_h, float alpha)
{
    float alpha2 = alpha * alpha;
    float d = n_dot_h * n_dot_h * (alpha2 - 1.0) + 1.0;
    return alpha2 / (PI * d * d);
}

void main()
{
    vec3 to_light = (light.position - position) * CENTIMETRES;
    float distance2 = dot(to_light, to_light);
    vec3 l = to_light * inversesqrt(distance2);
    vec3 n = normalize(normal);
    vec3 h = normalize(l + vec3(0.0, 0.0, 2.0));

    float roughness = exp2(-2.0 * abs(gloss));
    float specular = distribution(abs(dot(n, h)), roughness * roughness);
    float brightness = abs(light.power) * (CENTIMETRES * CENTIMETRES / (distance2 + 1.0));
    colour = vec4((vec3(0.8, 0.5, 0.3) + min(specular, 8.0)) * brightness * (0.25 + abs(dot(n, l))), 1.0);
}

#version 450

layout(binding = 0) uniform sampler2D colours;
layout(location = 0) in vec2 uv;
layout(location = 1) noperspective in float shade;
layout(location = 2) flat in int material;
layout(location = 0) out vec4 colour;
layout(location = 2) out ivec2 identity;

void main()
{
    vec4 texel = texture(colours, uv);
    float slope = dFdx(uv.x);
    if (gl_FragCoord.x < 3.0)
        discard;

    colour = texel * shade + slope;
    identity = ivec2(material, 7);
    gl_FragDepth = gl_FragCoord.z * 0.5;
}

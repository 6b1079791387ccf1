#version 450
// flags: -V --amb
// As in glslang, a resource that names its set is numbered first, and one that cannot be used takes no number.
const bool has_fog = false;
uniform sampler2D fog;                     // has: OpDecorate %fog Binding 0$
uniform sampler2D other_case;              // has: OpDecorate %other_case Binding 0$
uniform sampler2D unread;                  // has: OpDecorate %unread Binding 0$
uniform sampler2D albedo;                  // has: OpDecorate %albedo Binding 1$
uniform sampler2D through_global;          // has: OpDecorate %through_global Binding 2$
layout(set = 0) uniform sampler2D normals; // has: OpDecorate %normals Binding 0$
layout(location = 0) out vec4 color;

vec4 unused = textureLod(unread, vec2(0), 0.0);
vec4 ambient = textureLod(through_global, vec2(0), 0.0);
vec4 fogged() { return texture(fog, vec2(0)); }

void main()
{
    color = has_fog ? fogged() : ambient;
    if (has_fog)
        color += fogged();
    else
        color += texture(albedo, vec2(0));

    switch (1) {
    case 1:
        color += texture(normals, vec2(0));
        break;
    default:
        color += texture(other_case, vec2(0));
    }
}

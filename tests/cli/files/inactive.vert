#version 450
// Most of what this declares is never named, for the flags that make -q list it all the same.
struct Wave { float height; vec2 directions[2]; };

in vec4 tangent;
in vec4 position;
in float weights[3];
out vec4 shade;
out Corner { vec2 uv; float edges[2]; } corner;

uniform vec4 plain;
layout(std140) uniform Sea { vec4 tint; Wave waves[2]; } sea;
layout(packed) uniform Packed { vec4 squeezed; };
uniform Shared { vec4 glow; float fade; } lamps[2];
layout(std140) uniform Partly { vec4 skipped; float scale; Wave ripples[2]; float steps[4]; };
layout(std140) buffer History { vec4 newest; float older[]; } history;
layout(std430) buffer Tight { vec4 dense; };

float height_of(Wave wave) { return wave.height; }

void main()
{
    gl_Position = position * scale + ripples[1].directions[0].x + steps[1] + height_of(ripples[0]) + height_of(ripples[0]);
}

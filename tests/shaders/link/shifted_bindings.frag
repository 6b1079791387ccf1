#version 450
// A binding that is shifted is decorated once, with its new number.
// flags: -V --sub 8 --scsb 20
layout(binding = 1) uniform Tint { vec4 value; } tint; // has: OpDecorate %tint Binding 9$ // count: 2 Binding
layout(binding = 2) uniform sampler2D picture;         // has: OpDecorate %picture Binding 22$
layout(location = 0) out vec4 color;

void main() { color = tint.value * texture(picture, vec2(0)); }

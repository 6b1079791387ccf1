#version 450
// flags: -V --hlsl-offsets
struct Light { float power; vec3 direction; }; // has: OpMemberDecorate %Light 1 Offset 4$

layout(binding = 0) uniform Scene {
    Light light;
    float weights[2]; // has: OpMemberDecorate %Scene 1 Offset 32$
    float after;      // has: OpMemberDecorate %Scene 2 Offset 52$
    mat2 turn;        // has: OpMemberDecorate %Scene 3 Offset 64$
    float last;       // has: OpMemberDecorate %Scene 4 Offset 96$
};

void main() {}

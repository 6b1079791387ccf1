#version 450
#extension GL_EXT_shader_16bit_storage : require
// flags: -V --hlsl-offsets
struct Light { float power; vec3 direction; }; // has: OpMemberDecorate %Light 1 Offset 4$

layout(binding = 0) uniform Scene {
    Light light;
    float weights[2]; // has: OpMemberDecorate %Scene 1 Offset 32$
    float after;      // has: OpMemberDecorate %Scene 2 Offset 52$
    mat2 turn;        // has: OpMemberDecorate %Scene 3 Offset 64$
    float last;       // has: OpMemberDecorate %Scene 4 Offset 96$
};

layout(binding = 1) uniform Small {
    float16_t halves[2];
    float16_t next; // has: OpMemberDecorate %Small 1 Offset 26$
};

void main() {}

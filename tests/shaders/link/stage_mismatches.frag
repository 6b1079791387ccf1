#version 450
// flags: -l --validate-io others/stage.vert
struct Light { vec3 direction; float power; };
in Light light;                            // Like the vertex stage's.
in vec2 uv; // error: 'uv' has another type in the vertex stage // note at 4: where it is declared here
in Block { float b; } block;               // error: 'Block' has another type or list of members in the vertex stage
layout(location = 9) in float moved;       // error: 'moved' has another location in the vertex stage
in float absent;                           // error: 'absent' is read, but the vertex stage has no such output
layout(binding = 1) uniform sampler2D map; // error: 'map' has another binding in the vertex stage

void main()
{
    gl_FragDepth = absent;
}

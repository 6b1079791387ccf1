#version 450
struct Lamp { float power; vec2 spots[2]; };
struct Room { Lamp main_lamp; Lamp lamps[2]; mat2x3 shape; };
uniform Lamp one, several[3];
uniform Room room;
uniform float row[5], grid[2][3];
uniform int index;
uniform bvec2 mask;
uniform dmat3x2 precise_shape;
uniform usampler2DArray layers;
uniform samplerCubeShadow shadow;
layout(binding = 2, r32i) uniform iimage3D volume;
layout(binding = 0) uniform atomic_uint hits;
layout(std140) uniform Scene { Lamp lamps[2]; Room room; float levels[3]; mat3 turns[2]; float idle; } scene;
layout(std140, binding = 3) uniform Pair { vec4 half_of; } pair[2];
layout(std430) buffer Log { uint count; Lamp first[2]; Lamp rest[]; };
in Lamp near;
in Vertex { vec2 uv; float depth; } vertex;
out vec4 colors[2];

float uncalled() { return row[4]; }
float power_of(Lamp lamp) { return lamp.power * row[2]; }

void main()
{
    float sum = power_of(one) + several[1].spots[0].x + room.lamps[index].power + room.shape[0].x + grid[1][1];
    sum += float(mask.x) + float(precise_shape[0].x) + texture(layers, vec3(0)).x + texture(shadow, vec4(0));
    sum += imageLoad(volume, ivec3(0)).x + atomicCounter(hits) + pair[1].half_of.x;
    sum += scene.lamps[index].power + power_of(scene.room.main_lamp) + scene.levels[index] + scene.turns[0][0].x;
    sum += rest[index].power + first[index].power + near.power + vertex.depth;
    colors[1] = sum + gl_FragCoord;
}

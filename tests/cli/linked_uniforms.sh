#!/bin/sh
# Under -R, linked stages have one block of plain uniforms and one of counters, each with the same offsets in all.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

cat >linked.vert <<'END'
#version 450
struct Sun { vec3 direction; float power[2]; };
uniform mat4 view;
uniform float time;
uniform Sun sun;
layout(binding = 0) uniform atomic_uint vertices;
void main() { gl_Position = view[0] * time * sun.power[1] * atomicCounterIncrement(vertices); }
END
cat >linked.frag <<'END'
#version 450
uniform vec4 tint;
uniform float time;
layout(binding = 0) uniform atomic_uint pixels;
out vec4 color;
void main() { color = tint * time * atomicCounterIncrement(pixels); }
END

# The vertex stage's members come first, whatever the order of the files. The struct takes 48 bytes.
quietly "$demi" -V -R --amb --aml linked.frag linked.vert
for module in vert.spv frag.spv; do
    quietly spirv-val $module
    quietly "$demi" --reflect=- $module
    expect '"name": "view", "type": "mat4", "offset": 0,'
    expect '"name": "time", "type": "float", "offset": 64,'
    expect '"name": "sun", "type": "Sun", "offset": 80,'
    expect '"name": "tint", "type": "vec4", "offset": 128,'
    expect '"name": "vertices", "type": "uint", "offset": 0,'
    expect '"name": "pixels", "type": "uint", "offset": 4,'
done

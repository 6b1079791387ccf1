#version 450
// flags: -V -R --amb --aml -l others/gathered.vert
// status: 3
uniform int time;                      // error: 'time' has another type or layout in another stage // note at 4: the other
layout(offset = 16) uniform vec4 tint; // error: 'tint' overlaps a uniform of another stage

void main() {}

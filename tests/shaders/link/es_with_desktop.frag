#version 450
// flags: -l others/es.vert

void main() {} // warning at +1: this links an ES shader with a desktop one

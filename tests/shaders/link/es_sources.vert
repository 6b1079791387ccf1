#version 310 es
// flags: -l others/es.vert

void helper() {} // error at +1: in ES a stage has only one source

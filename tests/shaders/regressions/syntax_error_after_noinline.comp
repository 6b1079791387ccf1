#version 450
// `noinline` is a reserved word that draws no error here, so the mistake after it must draw its own.
void kept() [[noinline extra]] {} // error: expected ']' before 'extra'

void main() {}

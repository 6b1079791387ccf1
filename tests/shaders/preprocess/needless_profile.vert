#version 140 core // error: version 140 has no profile 'core'
void main() {}

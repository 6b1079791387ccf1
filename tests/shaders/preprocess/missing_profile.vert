#version 310 // error: version 310 needs the profile 'es'
void main() {}

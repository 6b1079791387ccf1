#version 450
void main() {}
#version 450 // error: #version must come once

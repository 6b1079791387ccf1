attribute vec4 position;
void main() { gl_Position = gl_ModelViewMatrix * position; }

#version 450
// status: 3
void promised();
void main() { promised(); } // error: has no body

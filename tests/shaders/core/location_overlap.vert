#version 450
layout(location = 0) out dvec4 wide;
layout(location = 1) out float inside; // error: location 1 is already used
layout(location = 2, component = 0) out vec2 low;
layout(location = 2, component = 2) out vec2 high;
void main() {}

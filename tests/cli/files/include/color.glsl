layout(location = 0) out vec4 color;

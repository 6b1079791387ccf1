layout(location = 0) out highp vec4 color;
void main() { color = vec4(1); }

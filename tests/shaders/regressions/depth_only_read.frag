#version 450
// flags(vulkan): -V
// flags(opengl): -G
// flags(written): -V -DWRITES
// lacks(opengl): DepthReplacing
// has(written): DepthReplacing
layout(location = 0) out vec4 color;

void main()
{
    color = vec4(gl_FragDepth); // error(vulkan): read but never written
#ifdef WRITES
    gl_FragDepth = 0.5;
#endif
}

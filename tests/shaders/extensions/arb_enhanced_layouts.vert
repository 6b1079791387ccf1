#version 430
// extension: GL_ARB_enhanced_layouts
layout(location = 1 + 1, component = 2) out vec2 pair; // has: %pair Location 2$ // has: %pair Component 2$

void main()
{
}

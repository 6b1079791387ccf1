#version 450
// flags: -G
layout(binding = 0) uniform sampler2DRect rectangle;
void main()
{
    gl_Position = texture(rectangle, vec2(1)); // has: OpImageSampleExplicitLod .* Grad
}

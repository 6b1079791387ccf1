#version 450
// flags: -G
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
// has: %main OriginUpperLeft // has: %main PixelCenterInteger // lacks: OriginLowerLeft
layout(binding = 2) uniform sampler2DRect picture;          // has: OpCapability SampledRect
layout(location = 1) uniform vec2 shift = vec2(3, 4);       // has: %shift = OpVariable .* UniformConstant %
layout(location = 0) out vec4 color;
void main() { color = texture(picture, gl_FragCoord.xy + shift); }

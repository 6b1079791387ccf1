#version 450
layout(binding = 0) uniform texture2D pictures[4];
layout(binding = 1) uniform sampler filtering; // has: OpTypeSampler
layout(binding = 2, input_attachment_index = 3) uniform subpassInput below; // has: %below InputAttachmentIndex 3$
layout(location = 0) out vec4 color;
vec4 look(texture2D picture, sampler how) { return texture(sampler2D(picture, how), vec2(0.5)); } // has: OpSampledImage
void main() { color = look(pictures[2], filtering) + subpassLoad(below); } // has: OpImageRead %v4float
// has: OpCapability InputAttachment // has: OpTypeImage %float SubpassData 0 0 0 2 Unknown

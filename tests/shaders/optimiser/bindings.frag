#version 450
// Resources that no code uses are dropped, unless bindings are to be preserved.
// flags(speed): -V -O
// flags(size): -V -Os
// flags(kept): -V -O -fpreserve-bindings
// flags(listed): --target-env vulkan1.2 -Os -fpreserve-bindings
layout(binding = 0) uniform Used { float shade; };
layout(binding = 1) uniform Unused { float unread; };
layout(binding = 2) buffer Storage { float unwritten; };
layout(binding = 3) uniform sampler2D picture;
layout(location = 0) out float color;

void main()
{
    // count(speed): 1 Binding // count(size): 1 Binding // count(kept): 4 Binding // count(listed): 4 Binding
    // has(listed): OpEntryPoint .*%picture
    vec4 dead = texture(picture, vec2(unread)); // lacks: OpImageSample
    color = shade;
}

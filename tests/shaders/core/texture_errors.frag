#version 450
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1, rgba8) readonly uniform image2D source;
layout(binding = 2, rgba8) writeonly uniform image2D target;
layout(binding = 3, rgba8i) uniform iimage2D packed;
layout(binding = 4, r32f) uniform uimage2D mismatch; // error: does not suit
layout(binding = 5) uniform subpassInput below;      // error: input_attachment_index
void main()
{
    ivec2 at = ivec2(gl_FragCoord);
    sampler2D local;                          // error: uniform or a parameter
    texture(plain, vec3(0));                  // error: no overload fits
    textureOffset(plain, vec2(0), at);        // error: constant
    textureOffset(plain, vec2(0), ivec2(99)); // error: texel offset
    textureGather(plain, vec2(0), 4);         // error: from 0 to 3
    imageStore(source, at, vec4(0));          // error: readonly
    imageLoad(target, at);                    // error: writeonly
    imageAtomicAdd(packed, at, 1);            // error: r32i
    atomicAdd(at.x, 1);                       // error: shared variable
}

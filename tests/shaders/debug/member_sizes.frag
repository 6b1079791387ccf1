#version 450
// flags: --target-env vulkan1.2 -gV // needs: spirv-val 2025.1
// The members of a struct that has no layout follow each other with no padding. Offsets and sizes are in bits.
struct Inner { float a; vec3 b; };         // has: DebugTypeMember .* %uint_32 %uint_96 %uint_3$
struct Outer { mat2 m; Inner inner[3]; };  // has: DebugTypeMember .* %uint_128 %uint_384 %uint_3$
layout(location = 0) out vec4 colour;      // has: DebugTypeComposite .* %uint_512 %uint_

void main()
{
    Outer outer;
    outer.inner[1].a = 1.0;
    colour = vec4(outer.inner[1].a);
}

#version 450
// flags: -V -R --amb --aml
uniform float exposure;                       // has: OpMemberName %gl_DefaultUniformBlock 0 "exposure"
uniform vec3 tint;                            // has: OpMemberDecorate %gl_DefaultUniformBlock 1 Offset 16$
uniform float gamma = 2.2;                    // warning: ignored
layout(binding = 0) uniform atomic_uint hits; // has: OpName %gl_AtomicCounterBlock_0
out vec4 colour;

void main()
{
    uint before = atomicCounterIncrement(hits); // has: OpAtomicIIncrement
    colour = vec4(tint * exposure, gamma + before);
}

#version 450
// flags: -G
// extension: GL_INTEL_shader_integer_functions2
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint a, b; };

void main()
{
    a = countLeadingZeros(addSaturate(a, b)); // has: OpUAddSatINTEL // has: OpUCountLeadingZerosINTEL
}

#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// flags: --target-env vulkan1.3 -gVS
// needs: spirv-val 2025.1
layout(binding = 0) buffer Data { int index; float result; };
layout(constant_id = 0) const uint16_t size = 3us;

void main()
{
    float values[size]; // has: DebugTypeArray %[0-9]+ %uint_3$
    values[index] = 1.0;
    result = values[0];
}

#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require

// A local that nothing uses asks the device for nothing.
void main()
{
    float16_t spare; // lacks: OpCapability Float16
    i8vec4 bytes;    // lacks: OpCapability Int8
}

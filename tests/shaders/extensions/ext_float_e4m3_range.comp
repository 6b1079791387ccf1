#version 450
// flags: --target-env vulkan1.1
#extension GL_EXT_float_e4m3 : require

void main()
{
    floate4m3_t x = 1000.0fe4m3; // warning: 1000.0fe4m3 is too large for floate4m3_t, and becomes NaN // stores: 0x7F
}

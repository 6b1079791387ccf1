#version 450
// Shared blocks all start at the same place.
// flags: --target-env vulkan1.2 -O
// flags: --target-env vulkan1.2 -Os
#extension GL_EXT_shared_memory_block : require
shared Floats { float real; };
shared Integers { int whole; };

void main()
{
    real = 1.0;
    whole = 2;
    real += 1.0; // has: OpLoad %float
}

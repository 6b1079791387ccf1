#version 300 es
// flags: -l
float intBitsToFloat(float x) { return x; }  // error: cannot be declared again
float uintBitsToFloat(float x) { return x; } // error: cannot be declared again
float floatBitsToInt(int x) { return 0.0; }  // error: cannot be declared again

// These are built in only from a later version, with an extension's types, or for Vulkan.
int findMSB(int x) { return x; }
int bitCount(int x) { return x; }
int pack32(ivec4 x) { return x.x; }
ivec4 unpack8(int x) { return ivec4(x); }
int subpassLoad() { return 0; }

void main()
{
}

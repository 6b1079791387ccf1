#version 450
// flags: --target-env vulkan1.2
// extension: GL_EXT_shared_memory_block
shared Words { uint words[4]; }; // has: OpCapability WorkgroupMemoryExplicitLayoutKHR$
shared Floats { vec4 floats; }; // count: 2 Aliased$

void main()
{
    floats.x = words[1];
}

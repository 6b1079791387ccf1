#version 450
// flags(plain): -V
// flags(storage): -V -DSTORAGE
#pragma optimize(off)
#pragma debug(on)
#pragma anything at all
#ifdef STORAGE
#pragma use_storage_buffer
#endif
layout(binding = 0) buffer Data { int value; };
// has(plain): OpDecorate %Data BufferBlock // lacks(plain): StorageBuffer
// has(storage): OpDecorate %Data Block // has(storage): OpVariable .* StorageBuffer
// has(storage): SPV_KHR_storage_buffer_storage_class
void main() { value = 1; }

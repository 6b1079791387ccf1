#version 450
// flags: --target-env vulkan1.1
layout(binding = 0) readonly buffer In { int a; };          // has: %In 0 NonWritable
layout(binding = 1) buffer Out { writeonly int b; coherent int c; volatile int d; restrict int e; } outs[2];
// has: %Out 0 NonReadable // has: %Out 1 Coherent // has: %Out 2 Volatile // has: %Out 3 Restrict
// has: %outs = OpVariable %_ptr_StorageBuffer__arr_Out_uint_2 StorageBuffer
// lacks: %_arr_Out_uint_2 ArrayStride
void main() { outs[1].b = a; }

#version 460
// flags: --target-env vulkan1.3 --amb
// needs: spirv-val 2026.1
#extension GL_ARM_tensors : require
uniform tensorARM<float> a;       // error: tensorARM takes a scalar type and a number
uniform tensorARM<float, 0> b;    // error: a tensor's rank must be from 1
uniform readonly tensorARM<float, 1> source;
uniform tensorARM<float, 1> target;

void change(tensorARM<float, 1> tensor) {}

void main()
{
    float item;
    int whole;
    tensorWriteARM(source, uint[](0), item);   // error: cannot take a tensor that is readonly
    change(source);                            // error: this argument is readonly
    tensorReadARM(source, uint[](0, 0), item); // error: needs one uint coordinate for each dimension
    tensorReadARM(source, uint[](0), whole);   // error: cannot be held in int
    tensorSizeARM(source, 1);                  // error: has no such dimension

    const uint outside = gl_TensorOperandsOutOfBoundsValueARM;
    tensorWriteARM(target, uint[](0), item, outside, 1.0); // error: the operands must be a constant mask
    tensorReadARM(source, uint[](0), item, outside);       // error: one value follows
    tensorReadARM(source, uint[](0), item, outside, 1);    // error: must be a constant float
}

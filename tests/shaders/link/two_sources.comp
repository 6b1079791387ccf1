#version 450
// flags: -V others/second.comp
// What both sources declare is one variable, which takes its size from the source that gives one.
struct Item { float weight; };
layout(binding = 0) buffer Data { Item items[2]; float total; }; // count: 1 OpDecorate .* Binding 0$
shared float scratch[]; // has: %scratch = OpVariable %_ptr_Workgroup__arr_float_uint_8 // count: 1 OpName .*"scratch"
void add();

void main()
{
    scratch[1] = items[0].weight;
    add(); // has: OpFunctionCall %void %add
}

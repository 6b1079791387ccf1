#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_ARB_gpu_shader_int64 : require
layout(constant_id = 0) const int COUNT = 2;
const int FIXED = 1;
invariant FIXED;                                     // error: only an output can be invariant
const;                                               // error: qualifiers alone declare nothing here
coherent shared int total;                           // error: 'coherent' cannot qualify a shared variable
layout(binding = 0) buffer Grid { int cells[2][COUNT]; }; // error: only the outermost size of this array
layout(buffer_reference) buffer Node { int value; };
void visit(int gl_depth);                            // error: 'gl_depth' is reserved

void main()
{
    int first[COUNT], second[COUNT];
    first = second;                      // error: has a size that is a specialization constant, and cannot be copied
    int third[COUNT] = first;            // error: has a size that is a specialization constant, and cannot be copied
    layout(buffer_reference) buffer Far; // error: a block cannot be declared in a function

    Node node;
    const Node same = node; // error: Node cannot be qualified 'const'

    uint64_t wide = gl_LocalInvocationIndex;
    int64_t other = gl_LocalInvocationIndex; // error: cannot convert uint to int64_t
}

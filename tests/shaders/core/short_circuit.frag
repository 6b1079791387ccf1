#version 450
// An operand with an effect is reached only through a branch.
layout(location = 0) out int calls;
bool effect() { return ++calls > 0; }
void main()
{
    bool a = gl_FrontFacing;
    a = a && effect();           // has: OpBranchConditional // then: OpFunctionCall // then: OpBranch %
    a = a || effect();           // then: OpBranchConditional // then: OpFunctionCall // then: OpBranch %
    a = a ? effect() : effect(); // then: OpBranchConditional // then: OpFunctionCall // then: OpLabel // then: OpFunctionCall
    a = a ^^ effect();           // then: OpFunctionCall // then: OpLogicalNotEqual
}
// count: 3 OpBranchConditional

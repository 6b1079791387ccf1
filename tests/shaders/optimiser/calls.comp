#version 450
// A call that stays may change any memory, and so may an instruction that the optimiser does not know.
// flags: -V -Os
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Data { float x; int i, j; uint u; };
float total;

// OpCopyMemory has no row in the table of effects.
spirv_instruction(id = 63) void copy(spirv_by_reference uint to, spirv_by_reference uint from);

void long_one()
{
    for (int k = 0; k < j; k++)
        total = sin(total) * cos(total + x) + exp(total - x) * tan(total * x) + sqrt(total / x);
}

void main()
{
    long_one();
    long_one();
    total = 3.0;
    i = 5;
    long_one(); // count: 3 OpFunctionCall // has: OpStore %[0-9]+ %int_5 // then: OpFunctionCall
    x = total;  // then: OpLoad %float %total
    j = i;      // then: OpLoad %int

    uint local = 7;
    copy(local, u); // then: OpCopyMemory %local
    u = local + 1;  // then: OpLoad %uint %local
}

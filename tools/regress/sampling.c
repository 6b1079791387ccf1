/* Traces each sampling instruction back to the variables of its image and its sampler. */
#include "regress/sampling.h"

/* The operands of the instructions that lead from a variable to a sample. */
enum { FIRST_SOURCE = 1, SECOND_SOURCE = 2 };

static bool is_sample(const Instruction *instruction)
{
    const char *opcode = instruction->opcode;
    return starts_with(opcode, "OpImage") && (strstr(opcode, "Sample") || strstr(opcode, "Gather")) &&
           !strstr(opcode, "Query");
}

/* The variable or parameter that a handle was loaded from. */
static const Instruction *origin_of(const Disassembly *module, const Instruction *handle)
{
    while (is_op(handle, "OpLoad") || is_op(handle, "OpAccessChain") || is_op(handle, "OpCopyObject"))
        handle = operand_of(module, handle, FIRST_SOURCE);
    return handle;
}

typedef struct {
    const Instruction *image, *sampler; /* the same, if they are combined */
} Origins;

static Origins origins_of(const Disassembly *module, const Instruction *sample)
{
    const Instruction *both = origin_of(module, operand_of(module, sample, FIRST_SOURCE));
    if (!is_op(both, "OpSampledImage"))
        return (Origins){both, both};
    return (Origins){origin_of(module, operand_of(module, both, FIRST_SOURCE)),
                     origin_of(module, operand_of(module, both, SECOND_SOURCE))};
}

static bool is_sampled(const Disassembly *module, const Instruction *variable, bool with_comparison)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (!is_sample(instruction) || (strstr(instruction->opcode, "Dref") != NULL) != with_comparison)
            continue;

        Origins origins = origins_of(module, instruction);
        if (origins.image == variable || origins.sampler == variable)
            return true;
    }
    return false;
}

bool sampling_compares(const Disassembly *module, const Instruction *variable)
{
    return is_sampled(module, variable, true);
}

bool sampling_is_consistent(const Disassembly *module)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        bool is_resource = is_op(instruction, "OpVariable") && decoration_of(instruction, WHOLE, "Binding");
        if (is_resource && is_sampled(module, instruction, true) && is_sampled(module, instruction, false))
            return false;
        if (!is_sample(instruction) || !strstr(instruction->opcode, "Dref"))
            continue;

        /* The type of a combined one says that it is for depth, wherever it comes from. */
        Origins origins = origins_of(module, instruction);
        bool is_traced = is_op(origins.image, "OpVariable") && is_op(origins.sampler, "OpVariable");
        if (origins.image != origins.sampler && !is_traced)
            return false;
    }
    return true;
}

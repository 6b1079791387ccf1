/* Removing the capabilities that only dead code needed, so that a module asks for no feature that it does not use.
 *
 * Only a capability whose every use can be seen in the module's words is removed. Any other stays. */
#include "opt/passes.h"

#include "base/text.h"
#include "spirv/narrow.h"

/* These are needed only by the instructions for which the grammar lists them. */
static const uint32_t of_instructions[] = {
    SpvCapabilityDerivativeControl,
    SpvCapabilityImageQuery,
    SpvCapabilityDemoteToHelperInvocation,
    SpvCapabilityShaderClockKHR,
    SpvCapabilityGroupNonUniformVote,
    SpvCapabilityGroupNonUniformArithmetic,
    SpvCapabilityGroupNonUniformClustered,
    SpvCapabilityGroupNonUniformShuffle,
    SpvCapabilityGroupNonUniformShuffleRelative,
    SpvCapabilityGroupNonUniformQuad,
    SpvCapabilityGroupNonUniformRotateKHR,
};

typedef struct {
    SpirvModule module;
    uint32_t used; /* a bit for each of of_instructions */
    bool has_int64, has_float64;
    NarrowNeeds narrow;
    bool keeps_narrow;
} Usage;

static int instruction_capability_index(uint32_t capability)
{
    for (size_t i = 0; i < COUNT_OF(of_instructions); i++)
        if (of_instructions[i] == capability)
            return (int)i;
    return -1;
}

static bool may_be_needless(uint32_t capability)
{
    return capability == SpvCapabilityInt64 || capability == SpvCapabilityFloat64 ||
           instruction_capability_index(capability) >= 0 || spirv_is_narrow_capability(capability);
}

static bool declares_any(const SpirvModule *module, bool (*test)(uint32_t capability))
{
    for (const SpirvInstruction *next = module->instructions; next->opcode == SpvOpCapability; next++)
        if (test(next->words[1]))
            return true;
    return false;
}

static void find_usage(Arena *arena, Usage *usage)
{
    const SpirvModule *module = &usage->module;
    for (const SpirvInstruction *next = module->instructions; next < module->end; next++) {
        usage->has_int64 |= next->opcode == SpvOpTypeInt && next->words[2] == 64;
        usage->has_float64 |= next->opcode == SpvOpTypeFloat && next->words[2] == 64;

        SpirvSpan listed = next->info->capabilities;
        for (unsigned i = 0; i < listed.count; i++) {
            int index = instruction_capability_index(spirv_listed_capabilities[listed.first + i]);
            usage->used |= index < 0 ? 0 : 1U << index;
        }
    }

    if (declares_any(module, spirv_is_narrow_capability))
        usage->narrow = spirv_narrow_needs(arena, module);

    /* A type may outlive the variable whose storage capability allowed it. That capability then still serves. */
    for (unsigned i = 0; i < usage->narrow.count; i++)
        usage->keeps_narrow |= !spirv_module_has_capability(module, usage->narrow.items[i].capability);
}

static bool is_needed(const Usage *usage, uint32_t capability)
{
    if (!may_be_needless(capability))
        return true;
    if (capability == SpvCapabilityInt64)
        return usage->has_int64;
    if (capability == SpvCapabilityFloat64)
        return usage->has_float64;
    if (!spirv_is_narrow_capability(capability))
        return usage->used >> instruction_capability_index(capability) & 1;

    for (unsigned i = 0; i < usage->narrow.count; i++)
        if (usage->narrow.items[i].capability == capability)
            return true;
    return usage->keeps_narrow;
}

/* Whether it implies a capability, such as GroupNonUniform, that may be needed and is not declared by name. */
static bool stands_for_another(const SpirvModule *module, uint32_t capability)
{
    SpirvSpan implied = spirv_capability_info(capability)->implied;
    for (unsigned i = 0; i < implied.count; i++) {
        uint32_t other = spirv_listed_capabilities[implied.first + i];
        if (!may_be_needless(other) && !spirv_module_has_capability(module, other))
            return true;
    }
    return false;
}

/* Whether the extension is the one behind a capability that has been removed, and behind none that stays. */
static bool is_needless_extension(const SpirvModule *module, const char *extension)
{
    bool was_needed = false;
    for (const SpirvInstruction *next = module->instructions; next->opcode == SpvOpCapability; next++) {
        const SpirvCapabilityInfo *info = spirv_capability_info(next->words[1]);
        if (!info || !is_same_text(spirv_text + info->extensions, extension))
            continue;
        if (next->count)
            return false;
        was_needed = true;
    }
    return was_needed;
}

Words opt_trim_capabilities(const Program *program, Words words)
{
    if (!declares_any(program->input, may_be_needless))
        return words;

    Usage usage = {.module = spirv_module_read(program->scratch, words)};
    find_usage(program->scratch, &usage);

    bool has_changed = false;
    SpirvInstruction *next = usage.module.instructions;
    for (; next->opcode == SpvOpCapability; next++) {
        if (!is_needed(&usage, next->words[1]) && !stands_for_another(&usage.module, next->words[1])) {
            next->count = 0;
            has_changed = true;
        }
    }
    for (; next->opcode == SpvOpExtension; next++)
        if (is_needless_extension(&usage.module, spirv_read_string(program->scratch, next, 1)))
            next->count = 0;

    return has_changed ? spirv_module_write(program->arena, &usage.module) : words;
}

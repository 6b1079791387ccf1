/* Finding and removing the 8- and 16-bit capabilities that a module declares but does not need. */
#include "spirv/inspect/foreign.h"

static bool is_declared_by_name(const ForeignModule *foreign, uint32_t capability)
{
    for (uint32_t i = 0; i < foreign->declared.count; i++)
        if (foreign->declared.items[i].capability == capability)
            return true;
    return false;
}

/* An untyped pointer does not say what is stored behind it. */
static bool is_understood(const ForeignModule *foreign)
{
    return foreign->module.unknown_opcode == SPIRV_NONE &&
           !spirv_declares(&foreign->declared, SpvCapabilityUntypedPointersKHR);
}

/* A capability also stays if it may be standing in for a needed one that is not declared by name. */
static bool is_needless_capability(const ForeignModule *foreign, uint32_t capability)
{
    if (!spirv_is_narrow_capability(capability))
        return false;

    for (unsigned i = 0; i < foreign->needs.count; i++) {
        uint32_t needed = foreign->needs.items[i].capability;
        bool stands_in = spirv_capability_implies(capability, needed) || !spirv_declares(&foreign->declared, needed);
        if (needed == capability || (stands_in && !is_declared_by_name(foreign, needed)))
            return false;
    }
    return is_understood(foreign);
}

static bool comes_from(uint32_t capability, const char *extension)
{
    const SpirvCapabilityInfo *info = spirv_capability_info(capability);
    return info && is_same_text(spirv_text + info->extensions, extension);
}

static bool is_needless_extension(const ForeignModule *foreign, const char *extension)
{
    if (!is_same_text(extension, "SPV_KHR_16bit_storage") && !is_same_text(extension, "SPV_KHR_8bit_storage"))
        return false;

    for (unsigned i = 0; i < foreign->needs.count; i++)
        if (comes_from(foreign->needs.items[i].capability, extension))
            return false;
    for (uint32_t i = 0; i < foreign->declared.count; i++) {
        uint32_t capability = foreign->declared.items[i].capability;
        if (comes_from(capability, extension) && !is_needless_capability(foreign, capability))
            return false;
    }
    return is_understood(foreign);
}

bool spirv_is_needless(const ForeignModule *foreign, const Requirement *declared)
{
    return declared->extension ? is_needless_extension(foreign, declared->extension)
                               : is_needless_capability(foreign, declared->capability);
}

/* The capability to declare in place of one that is removed, which implied it. SPIRV_NONE if none is needed. */
static uint32_t replacement(const ForeignModule *foreign, uint32_t capability)
{
    const SpirvCapabilityInfo *info = spirv_capability_info(capability);
    if (!info || info->implied.count == 0)
        return SPIRV_NONE;

    uint32_t implied = spirv_listed_capabilities[info->implied.first];
    return is_declared_by_name(foreign, implied) || is_needless_capability(foreign, implied) ? SPIRV_NONE : implied;
}

void spirv_trim(ForeignModule *foreign)
{
    const Requirement *next = foreign->declared.items;
    for (SpirvInstruction *instruction = foreign->module.instructions; instruction < foreign->module.end;
         instruction++) {
        if (!spirv_is_declaration(instruction))
            continue;
        const Requirement *declared = next++;
        if (!spirv_is_needless(foreign, declared))
            continue;

        uint32_t implied = replacement(foreign, declared->capability);
        if (implied == SPIRV_NONE)
            instruction->count = 0;
        else
            instruction->words[1] = implied;
    }
}

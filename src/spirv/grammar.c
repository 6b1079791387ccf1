/* Looks up instructions and capabilities in the generated tables. */
#include "spirv/grammar.h"

#include <stdlib.h>
#include <string.h>

/* Both tables' rows start with their number. */
static int compare(const void *key, const void *row)
{
    uint32_t a = *(const uint32_t *)key, b = *(const uint32_t *)row;
    return (a > b) - (a < b);
}

const SpirvInstructionInfo *spirv_instruction_info(uint32_t opcode)
{
    /* The common opcodes have an index, since a search for every instruction would be 2% of a compilation. */
    if (opcode < spirv_core_places_count) {
        const SpirvInstructionInfo *info = &spirv_instructions[spirv_core_places[opcode]];
        return info->opcode == opcode ? info : NULL;
    }
    return bsearch(&opcode, spirv_instructions, spirv_instructions_count, sizeof *spirv_instructions, compare);
}

const SpirvCapabilityInfo *spirv_capability_info(uint32_t capability)
{
    return bsearch(&capability, spirv_capabilities, spirv_capabilities_count, sizeof *spirv_capabilities, compare);
}

bool spirv_capability_implies(uint32_t declared, uint32_t wanted)
{
    const SpirvCapabilityInfo *info = spirv_capability_info(declared);
    for (unsigned i = 0; info && i < info->implied.count; i++)
        if (spirv_capability_implies(spirv_listed_capabilities[info->implied.first + i], wanted))
            return true;
    return declared == wanted;
}

uint32_t spirv_capability_named(const char *name)
{
    for (uint32_t i = 0; i < spirv_capabilities_count; i++)
        if (strcmp(spirv_text + spirv_capabilities[i].name, name) == 0)
            return spirv_capabilities[i].value;
    return SPIRV_NONE;
}

/* Checks the framing and the ids of a module from another compiler, and lists what it declares. */
#include "spirv/inspect/foreign.h"

#include "base/compiler.h"
#include "base/limits.h"

typedef struct {
    Diagnostics *diagnostics;
    const char *name;
    Words words;
    uint32_t position; /* of the word that is being checked */
    const SpirvModule *module;
    bool *is_defined; /* by id, so far */
    bool lacks_definition;
} Reading;

static _Noreturn void report_damage(const Reading *reading, const char *why)
{
    report_fatal(reading->diagnostics, 0, "'%s' is a damaged SPIR-V module: %s (at byte %u)", reading->name, why,
                 reading->position * 4);
}

static void copy_words(Reading *reading, const void *bytes, size_t size)
{
    uint32_t magic = 0;
    if (size >= sizeof magic)
        memcpy(&magic, bytes, sizeof magic);
    if (magic != spirv_magic && swap_bytes(magic) != spirv_magic)
        report_fatal(reading->diagnostics, 0, "'%s' is not a SPIR-V module", reading->name);
    enforce_limit(reading->diagnostics, 0, size, LIMIT_SOURCE_BYTES, "bytes in a module");

    uint32_t count = (uint32_t)(size / 4);
    reading->position = count;
    if (size % 4 || count < SPIRV_HEADER_WORDS)
        report_damage(reading, "it is truncated");

    reading->words = (Words){arena_copy(reading->diagnostics->arena, bytes, size), count, count};
    if (magic != spirv_magic)
        for (uint32_t i = 0; i < count; i++)
            reading->words.items[i] = swap_bytes(reading->words.items[i]);
}

/* Checks the header, and that the words divide into whole instructions. */
static void check_framing(Reading *reading)
{
    const Words *words = &reading->words;
    uint32_t major_version = words->items[1] >> 16, bound = words->items[3];
    reading->position = 0;
    if (major_version != 1 || bound == 0 || bound > SPIRV_MOST_IDS)
        report_damage(reading, "its header is wrong");

    for (reading->position = SPIRV_HEADER_WORDS; reading->position < words->count;) {
        uint32_t length = words->items[reading->position] >> 16;
        if (length == 0)
            report_damage(reading, "an instruction has no length");
        if (length > words->count - reading->position)
            report_damage(reading, "it is truncated");
        reading->position += length;
    }
}

static void check_id(Reading *reading, Id id)
{
    if (id == 0 || id >= reading->module->bound)
        report_damage(reading, "an id is out of range");
    reading->lacks_definition |= !spirv_definition(reading->module, id);
}

static void check_operand(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    check_id(context, instruction->words[index]);
}

static void check_ids(Reading *reading, const SpirvInstruction *instruction)
{
    if (instruction->type)
        check_id(reading, instruction->type);

    /* Outside Vulkan, an extended set may have literal operands. */
    if (instruction->opcode != SpvOpExtInst)
        spirv_visit_ids(reading->module, instruction, check_operand, reading);
    if (!instruction->result)
        return;

    check_id(reading, instruction->result);
    if (reading->is_defined[instruction->result])
        report_damage(reading, "an id is defined twice");
    reading->is_defined[instruction->result] = true;
}

bool spirv_is_declaration(const SpirvInstruction *instruction)
{
    return instruction->opcode == SpvOpCapability || instruction->opcode == SpvOpExtension;
}

static void add_declaration(Reading *reading, Requirements *declared, const SpirvInstruction *instruction)
{
    Arena *arena = reading->diagnostics->arena;
    Requirement requirement = {.capability = SPIRV_NONE};
    if (instruction->opcode == SpvOpCapability)
        requirement.capability = spirv_word(instruction, 1);
    else
        requirement.extension = spirv_read_string(arena, instruction, 1);

    VECTOR_PUSH(arena, *declared, requirement);
    enforce_limit(reading->diagnostics, 0, declared->count, LIMIT_DECLARATIONS, "capabilities and extensions");
}

static void check_instructions(Reading *reading, Requirements *declared)
{
    const SpirvModule *module = reading->module;
    bool has_model = false, has_entry_point = false;
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->end; instruction++) {
        reading->position = (uint32_t)(instruction->words - reading->words.items);
        if (spirv_is_declaration(instruction))
            add_declaration(reading, declared, instruction);
        check_ids(reading, instruction);
        has_model |= instruction->opcode == SpvOpMemoryModel;
        has_entry_point |= instruction->opcode == SpvOpEntryPoint;
    }

    /* An instruction that demi does not know may have defined an id. */
    bool has_definitions = !reading->lacks_definition || module->unknown_opcode != SPIRV_NONE;
    bool has_purpose = has_entry_point || spirv_declares(declared, SpvCapabilityLinkage);
    bool ends_functions = !module->functions.count || VECTOR_LAST(module->functions).last->opcode == SpvOpFunctionEnd;
    bool is_complete = has_model && has_purpose && ends_functions && has_definitions;

    reading->position = reading->words.count;
    if (!is_complete)
        report_damage(reading, "it is truncated, or lacks an instruction");
}

ForeignModule spirv_read_foreign(Diagnostics *diagnostics, const char *name, const void *bytes, size_t size)
{
    Arena *arena = diagnostics->arena;
    Reading reading = {.diagnostics = diagnostics, .name = name};
    copy_words(&reading, bytes, size);
    check_framing(&reading);

    ForeignModule foreign = {.module = spirv_module_read(arena, reading.words)};
    reading.module = &foreign.module;
    reading.is_defined = ARENA_ARRAY(arena, bool, foreign.module.bound);
    check_instructions(&reading, &foreign.declared);

    foreign.needs = spirv_narrow_needs(arena, &foreign.module);
    return foreign;
}

bool spirv_declares(const Requirements *declared, uint32_t capability)
{
    for (uint32_t i = 0; i < declared->count; i++)
        if (spirv_capability_implies(declared->items[i].capability, capability))
            return true;
    return false;
}

#include "spirv/foreign.h"

#include "base/limits.h"
#include "spirv/reader.h"

/* The capabilities that spirv_narrow_needs decides. */
static const uint32_t narrow_capabilities[] = {
    SpvCapabilityFloat16,
    SpvCapabilityFloat16Buffer,
    SpvCapabilityInt16,
    SpvCapabilityInt8,
    SpvCapabilityStorageBuffer16BitAccess,
    SpvCapabilityUniformAndStorageBuffer16BitAccess,
    SpvCapabilityStoragePushConstant16,
    SpvCapabilityStorageInputOutput16,
    SpvCapabilityStorageBuffer8BitAccess,
    SpvCapabilityUniformAndStorageBuffer8BitAccess,
    SpvCapabilityStoragePushConstant8,
    SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR,
    SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR,
};

typedef struct {
    Diagnostics *diagnostics;
    const char *name;
    uint32_t bound, position;
    bool *is_defined, *is_used; /* by id */
} Reading;

static _Noreturn void damaged(const Reading *reading, const char *why)
{
    report_fatal(reading->diagnostics, 0, "'%s' is a damaged SPIR-V module: %s (at byte %u)", reading->name, why,
                 reading->position * 4);
}

static Words read_words(Reading *reading, const void *bytes, size_t size)
{
    uint32_t magic = 0;
    if (size >= sizeof magic)
        memcpy(&magic, bytes, sizeof magic);
    if (magic != spirv_magic && __builtin_bswap32(magic) != spirv_magic)
        report_fatal(reading->diagnostics, 0, "'%s' is not a SPIR-V module", reading->name);
    enforce_limit(reading->diagnostics, 0, size, LIMIT_SOURCE_BYTES, "bytes in a module");
    Words words = {arena_copy(reading->diagnostics->arena, bytes, size), (uint32_t)(size / 4), (uint32_t)(size / 4)};
    reading->position = words.count;
    if (size % 4 || words.count < SPIRV_HEADER_WORDS)
        damaged(reading, "it is truncated");
    for (uint32_t i = 0; i < words.count && magic != spirv_magic; i++)
        words.items[i] = __builtin_bswap32(words.items[i]);
    reading->position = 0;
    reading->bound = words.items[3];
    if (words.items[1] >> 16 != 1 || reading->bound == 0 || reading->bound > SPIRV_MOST_IDS)
        damaged(reading, "its header is wrong");
    return words;
}

static void note_use(void *context, uint32_t id)
{
    Reading *reading = context;
    if (id == 0 || id >= reading->bound)
        damaged(reading, "an id is out of range");
    reading->is_used[id] = true;
}

static void note_ids(Reading *reading, const SpirvInstruction *instruction)
{
    if (instruction->type)
        note_use(reading, instruction->type);
    /* An extended set may give its operands any meaning. */
    if (instruction->opcode != SpvOpExtInst)
        spirv_visit_ids(instruction, note_use, reading);
    if (!instruction->result)
        return;
    note_use(reading, instruction->result);
    if (reading->is_defined[instruction->result])
        damaged(reading, "an id is defined twice");
    reading->is_defined[instruction->result] = true;
}

/* The capability or extension that an instruction declares. */
static Requirement declared_by(Arena *arena, const SpirvInstruction *instruction)
{
    if (instruction->opcode == SpvOpCapability)
        return (Requirement){spirv_word(instruction, 1), NULL, 0};
    return (Requirement){SPIRV_NONE, spirv_read_string(arena, instruction, 1), 0};
}

static bool is_declaration(const SpirvInstruction *instruction)
{
    return instruction->opcode == SpvOpCapability || instruction->opcode == SpvOpExtension;
}

static void read_instructions(Reading *reading, ForeignModule *module)
{
    Arena *arena = reading->diagnostics->arena;
    bool has_model = false, has_entry_point = false, is_in_function = false;
    for (reading->position = SPIRV_HEADER_WORDS; reading->position < module->words.count;) {
        const uint32_t *words = module->words.items + reading->position;
        if (*words >> 16 == 0 || *words >> 16 > module->words.count - reading->position)
            damaged(reading, *words >> 16 ? "it is truncated" : "an instruction has no length");
        SpirvInstruction instruction = spirv_decode(words);
        if (!instruction.info && module->unknown_opcode == SPIRV_NONE)
            module->unknown_opcode = instruction.opcode;
        if (is_declaration(&instruction))
            VECTOR_PUSH(arena, module->declared, declared_by(arena, &instruction));
        enforce_limit(reading->diagnostics, 0, module->declared.count, LIMIT_DECLARATIONS,
                      "capabilities and extensions");
        note_ids(reading, &instruction);
        has_model |= instruction.opcode == SpvOpMemoryModel;
        has_entry_point |= instruction.opcode == SpvOpEntryPoint;
        is_in_function =
            instruction.opcode == SpvOpFunction || (is_in_function && instruction.opcode != SpvOpFunctionEnd);
        reading->position += instruction.count;
    }
    bool is_whole =
        has_model && !is_in_function && (has_entry_point || spirv_declares(&module->declared, SpvCapabilityLinkage));
    for (uint32_t id = 1; id < reading->bound && module->unknown_opcode == SPIRV_NONE; id++)
        is_whole &= reading->is_defined[id] || !reading->is_used[id];
    if (!is_whole)
        damaged(reading, "it is truncated, or lacks an instruction");
}

ForeignModule spirv_read_module(Diagnostics *diagnostics, const char *name, const void *bytes, size_t size)
{
    Reading reading = {.diagnostics = diagnostics, .name = name};
    ForeignModule module = {.words = read_words(&reading, bytes, size), .unknown_opcode = SPIRV_NONE};
    reading.is_defined = ARENA_ARRAY(diagnostics->arena, bool, reading.bound);
    reading.is_used = ARENA_ARRAY(diagnostics->arena, bool, reading.bound);
    read_instructions(&reading, &module);
    module.needs = spirv_narrow_needs(diagnostics->arena, module.words.items + SPIRV_HEADER_WORDS,
                                      module.words.count - SPIRV_HEADER_WORDS, reading.bound);
    return module;
}

bool spirv_declares(const Requirements *declared, uint32_t capability)
{
    for (uint32_t i = 0; i < declared->count; i++)
        if (spirv_capability_implies(declared->items[i].capability, capability))
            return true;
    return false;
}

static bool is_declared_by_name(const ForeignModule *module, uint32_t capability)
{
    for (uint32_t i = 0; i < module->declared.count; i++)
        if (module->declared.items[i].capability == capability)
            return true;
    return false;
}

/* An untyped pointer does not say what is stored behind it. */
static bool is_understood(const ForeignModule *module)
{
    return module->unknown_opcode == SPIRV_NONE && !spirv_declares(&module->declared, SpvCapabilityUntypedPointersKHR);
}

/* A capability also stays if it is all that stands for one that is needed. */
static bool is_needless_capability(const ForeignModule *module, uint32_t capability)
{
    bool is_narrow = false;
    for (size_t i = 0; i < COUNT_OF(narrow_capabilities); i++)
        is_narrow |= narrow_capabilities[i] == capability;
    for (unsigned i = 0; i < module->needs.count && is_narrow; i++) {
        uint32_t needed = module->needs.items[i].capability;
        bool stands_in = spirv_capability_implies(capability, needed) || !spirv_declares(&module->declared, needed);
        if (needed == capability || (stands_in && !is_declared_by_name(module, needed)))
            return false;
    }
    return is_narrow && is_understood(module);
}

static bool comes_from(uint32_t capability, const char *extension)
{
    const SpirvCapabilityInfo *info = spirv_capability_info(capability);
    return info && strcmp(spirv_text + info->extensions, extension) == 0;
}

bool spirv_is_needless(const ForeignModule *module, const Requirement *declared)
{
    if (!declared->extension)
        return is_needless_capability(module, declared->capability);
    if (strcmp(declared->extension, "SPV_KHR_16bit_storage") != 0 &&
        strcmp(declared->extension, "SPV_KHR_8bit_storage") != 0)
        return false;
    for (unsigned i = 0; i < module->needs.count; i++)
        if (comes_from(module->needs.items[i].capability, declared->extension))
            return false;
    for (uint32_t i = 0; i < module->declared.count; i++) {
        uint32_t capability = module->declared.items[i].capability;
        if (comes_from(capability, declared->extension) && !is_needless_capability(module, capability))
            return false;
    }
    return is_understood(module);
}

/* A capability that goes may have been standing for another that it implies. */
static uint32_t replacement(const ForeignModule *module, uint32_t capability)
{
    const SpirvCapabilityInfo *info = spirv_capability_info(capability);
    uint32_t implied = info && info->implied.count ? spirv_implied_capabilities[info->implied.first] : SPIRV_NONE;
    return is_declared_by_name(module, implied) || is_needless_capability(module, implied) ? SPIRV_NONE : implied;
}

Words spirv_trim(Arena *arena, const ForeignModule *module)
{
    const uint32_t *next = module->words.items + SPIRV_HEADER_WORDS, *end = module->words.items + module->words.count;
    Words trimmed = {arena_copy(arena, module->words.items, module->words.count * sizeof *next), SPIRV_HEADER_WORDS,
                     module->words.count};
    for (const Requirement *declared = module->declared.items; next < end; next += *next >> 16) {
        SpirvInstruction instruction = spirv_decode(next);
        const Requirement *own = is_declaration(&instruction) ? declared++ : NULL;
        bool goes = own && spirv_is_needless(module, own);
        if (goes && replacement(module, own->capability) == SPIRV_NONE)
            continue;
        memcpy(trimmed.items + trimmed.count, next, instruction.count * sizeof *next);
        if (goes)
            trimmed.items[trimmed.count + 1] = replacement(module, own->capability);
        trimmed.count += instruction.count;
    }
    return trimmed;
}

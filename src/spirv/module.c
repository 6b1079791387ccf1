/* Splits a module's words into instructions, indexes them by id, and joins them again. */
#include "spirv/module.h"

enum { BOUND_WORD = 3 }; /* of the header */

static SpirvInstruction decode(uint32_t *words)
{
    SpirvInstruction instruction = {.opcode = *words & 0xFFFF, .count = (uint16_t)(*words >> 16)};
    instruction.words = words;

    const SpirvInstructionInfo *info = instruction.info = spirv_instruction_info(instruction.opcode);
    if (info && info->has_type)
        instruction.type = spirv_word(&instruction, 1);
    if (info && info->has_result)
        instruction.result = spirv_word(&instruction, 1U + info->has_type);
    return instruction;
}

bool spirv_is_annotation(uint32_t opcode)
{
    switch (opcode) {
    case SpvOpName:
    case SpvOpMemberName:
    case SpvOpDecorate:
    case SpvOpMemberDecorate:
    case SpvOpDecorateId:
    case SpvOpMemberDecorateIdEXT:
    case SpvOpDecorateString:
    case SpvOpMemberDecorateString:
        return true;
    default:
        return false;
    }
}

/* Going backwards leaves each list in the module's order. */
static void link_annotations(SpirvModule *module)
{
    for (uint32_t number = (uint32_t)(module->code - module->instructions); number > 0; number--) {
        SpirvInstruction *instruction = &module->instructions[number - 1];
        Id target = spirv_word(instruction, 1);
        if (!spirv_is_annotation(instruction->opcode) || target >= module->bound)
            continue;

        instruction->next_annotation = module->annotations[target];
        module->annotations[target] = number;
    }
}

static void add_instruction(Arena *arena, SpirvModule *module, uint32_t *words)
{
    SpirvInstruction *instruction = module->end++;
    *instruction = decode(words);

    if (instruction->result && instruction->result < module->bound)
        module->definitions[instruction->result] = (uint32_t)(module->end - module->instructions);
    if (!instruction->info && module->unknown_opcode == SPIRV_NONE)
        module->unknown_opcode = instruction->opcode;

    if (instruction->opcode == SpvOpFunction)
        VECTOR_PUSH(arena, module->functions, (SpirvFunction){instruction, instruction});
    else if (instruction->opcode == SpvOpFunctionEnd && module->functions.count)
        VECTOR_LAST(module->functions).last = instruction;
}

SpirvModule spirv_module_read(Arena *arena, Words words)
{
    uint32_t *first = words.items + SPIRV_HEADER_WORDS, *end = words.items + words.count;
    size_t count = 0;
    for (const uint32_t *next = first; next < end; next += *next >> 16)
        count++;

    SpirvModule module = {.bound = words.items[BOUND_WORD], .unknown_opcode = SPIRV_NONE};
    memcpy(module.header, words.items, sizeof module.header);
    module.instructions = module.end = arena_take(arena, count * sizeof(SpirvInstruction));
    module.definitions = ARENA_ARRAY(arena, uint32_t, module.bound);
    module.annotations = ARENA_ARRAY(arena, uint32_t, module.bound);

    for (uint32_t *next = first; next < end; next += *next >> 16)
        add_instruction(arena, &module, next);
    module.code = module.functions.count ? module.functions.items[0].first : module.end;
    link_annotations(&module);
    return module;
}

Words spirv_module_write(Arena *arena, const SpirvModule *module)
{
    uint32_t count = SPIRV_HEADER_WORDS;
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->end; instruction++)
        count += instruction->count;

    Words words = {arena_take(arena, count * sizeof(uint32_t)), SPIRV_HEADER_WORDS, count};
    memcpy(words.items, module->header, sizeof module->header);
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->end; instruction++) {
        memcpy(words.items + words.count, instruction->words, instruction->count * sizeof(uint32_t));
        words.count += instruction->count;
    }
    return words;
}

bool spirv_module_has_capability(const SpirvModule *module, uint32_t capability)
{
    for (const SpirvInstruction *next = module->instructions; next < module->end && next->opcode == SpvOpCapability;
         next++)
        if (next->count > 1 && next->words[1] == capability)
            return true;
    return false;
}

const SpirvInstruction *spirv_find_decoration(const SpirvModule *module, Id id, uint32_t decoration)
{
    const SpirvInstruction *annotation = spirv_first_annotation(module, id);
    while (annotation && (annotation->opcode != SpvOpDecorate || spirv_word(annotation, 2) != decoration))
        annotation = spirv_next_annotation(module, annotation);
    return annotation;
}

const char *spirv_read_string(Arena *arena, const SpirvInstruction *instruction, uint32_t index)
{
    size_t length = index < instruction->count ? (size_t)(instruction->count - index) * 4 : 0;
    char *text = arena_allocate(arena, length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(instruction->words[index + i / 4] >> i % 4 * 8);
    return text;
}

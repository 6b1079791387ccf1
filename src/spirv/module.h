/* A finished module, taken apart so that it can be examined, changed and written again.
 *
 * Reading needs only that each instruction is whole, so a module that makes no sense is safe to read: an id that is out
 * of range has no definition, and a word past an instruction's end is 0. inspect/foreign.h checks a stranger's bytes.
 */
#ifndef DEMI_SPIRV_MODULE_H
#define DEMI_SPIRV_MODULE_H

#include "base/vector.h"
#include "spirv/grammar.h"

typedef uint32_t Id;
typedef VECTOR(uint32_t) Words;

typedef struct SpirvInstruction {
    uint32_t *words;                  /* in the module's own copy, so they may be changed in place */
    const SpirvInstructionInfo *info; /* null if the opcode is unknown */
    uint16_t opcode;
    uint16_t count;           /* of its words, the first included; 0 once it is removed */
    Id type, result;          /* 0 if it has none */
    uint32_t next_annotation; /* see spirv_next_annotation */
} SpirvInstruction;

/* From OpFunction to OpFunctionEnd. Each of its blocks starts at an OpLabel, which spirv_definition finds. */
typedef struct {
    SpirvInstruction *first, *last;
} SpirvFunction;

typedef struct {
    uint32_t header[SPIRV_HEADER_WORDS];
    Id bound;
    SpirvInstruction *instructions, *end;
    SpirvInstruction *code; /* the first OpFunction, or `end` */
    VECTOR(SpirvFunction) functions;
    uint32_t unknown_opcode; /* the first, or SPIRV_NONE */

    /* By id: the number of an instruction, counted from 1. */
    uint32_t *definitions, *annotations;
} SpirvModule;

/* The words start with the header, and are not copied. */
SpirvModule spirv_module_read(Arena *arena, Words words);

/* A module that has not been changed gives the words that it was read from. */
Words spirv_module_write(Arena *arena, const SpirvModule *module);

/* The N of SPIR-V 1.N. */
static inline unsigned spirv_module_version(const SpirvModule *module)
{
    return module->header[1] >> 8 & 0xFF;
}

/* Null if there is none. */
static inline SpirvInstruction *spirv_definition(const SpirvModule *module, Id id)
{
    return id < module->bound && module->definitions[id] ? &module->instructions[module->definitions[id] - 1] : NULL;
}

/* The names and decorations of an id and of its members, in the module's order. Each returns null after the last. */
static inline const SpirvInstruction *spirv_first_annotation(const SpirvModule *module, Id id)
{
    return id < module->bound && module->annotations[id] ? &module->instructions[module->annotations[id] - 1] : NULL;
}

static inline const SpirvInstruction *spirv_next_annotation(const SpirvModule *module, const SpirvInstruction *last)
{
    return last->next_annotation ? &module->instructions[last->next_annotation - 1] : NULL;
}

/* Whether it has an OpCapability of this very capability, which has not been removed. */
bool spirv_module_has_capability(const SpirvModule *module, uint32_t capability);

/* Whether it names or decorates the id in its word 1, or a member of that. */
bool spirv_is_annotation(uint32_t opcode);

/* The id's own OpDecorate of this kind, or null. */
const SpirvInstruction *spirv_find_decoration(const SpirvModule *module, Id id, uint32_t decoration);

static inline uint32_t spirv_word(const SpirvInstruction *instruction, uint32_t index)
{
    return index < instruction->count ? instruction->words[index] : 0;
}

/* The index of the word after the opcode, the type and the result. */
static inline uint32_t spirv_first_operand(const SpirvInstruction *instruction)
{
    return instruction->info ? 1U + instruction->info->has_type + instruction->info->has_result : 1;
}

/* The string that starts at this word. */
const char *spirv_read_string(Arena *arena, const SpirvInstruction *instruction, uint32_t index);

/* operands.c: calls `visit` with the index of each word that uses an id, other than as the result's type. An extended
 * instruction's operands all count as ids, as they are in every set that Vulkan has. */
typedef void SpirvIdVisitor(void *context, const SpirvInstruction *instruction, uint32_t index);
void spirv_visit_ids(const SpirvModule *module, const SpirvInstruction *instruction, SpirvIdVisitor *visit,
                     void *context);

#endif

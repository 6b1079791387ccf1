/* Taking instructions apart by the grammar. */
#ifndef DEMI_SPIRV_READER_H
#define DEMI_SPIRV_READER_H

#include "base/arena.h"
#include "spirv/grammar.h"

typedef struct {
    uint32_t opcode, count; /* the count includes the first word */
    const uint32_t *words;
    const SpirvInstructionInfo *info; /* null if the opcode is unknown */
    uint32_t type, result;            /* 0 if it has none */
} SpirvInstruction;

/* The instruction's words must all be there. */
SpirvInstruction spirv_decode(const uint32_t *words);

/* A word of the instruction; 0 past its end. */
static inline uint32_t spirv_word(const SpirvInstruction *instruction, uint32_t index)
{
    return index < instruction->count ? instruction->words[index] : 0;
}

/* The string that starts at this word. */
const char *spirv_read_string(Arena *arena, const SpirvInstruction *instruction, uint32_t index);

/* Calls `visit` on each id that the instruction uses, other than its type. */
typedef void SpirvIdVisitor(void *context, uint32_t id);
void spirv_visit_ids(const SpirvInstruction *instruction, SpirvIdVisitor *visit, void *context);

#endif

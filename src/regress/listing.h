/* A module as spirv-dis spells it. Read in this way, every name of SPIR-V is known and none of demi's own reading is
 * trusted. No query fails: what is not there is an instruction with no opcode, or an empty word. */
#ifndef DEMI_REGRESS_LISTING_H
#define DEMI_REGRESS_LISTING_H

#include "batch/memory.h"

/* Stands for the id itself, where a member's index could be. */
enum { WHOLE = -1 };

typedef struct {
    int member;
    const char *name;
    const char *const *operands;
    size_t operand_count;
} Decoration;

typedef struct {
    const char *opcode;
    uint32_t result;
    WordList operands; /* the result's type first, if it has one. Ids are as "%12", and strings keep their quotes */
    uint32_t *words;
    size_t word_count;
    LIST(Decoration) decorations, names;
    bool is_used; /* by some function */
} Instruction;

typedef struct {
    uint32_t *words;
    size_t word_count;
    LIST(Instruction) instructions;
    Instruction **by_id;
    uint32_t bound;
} Listing;

#define FOR_EACH_INSTRUCTION(name, listing)                                                                            \
    for (const Instruction *(name) = (listing)->instructions.items;                                                    \
         (name) != (listing)->instructions.items + (listing)->instructions.count; (name)++)

/* The listing points into the words. False if spirv-dis cannot read them. */
bool listing_read(Listing *listing, Pool *pool, uint32_t *words, size_t count);

bool is_op(const Instruction *instruction, const char *opcode);
const char *operand_text(const Instruction *instruction, size_t index);
uint32_t operand_number(const Instruction *instruction, size_t index);
const Instruction *listing_find(const Listing *listing, const char *id);
const Instruction *operand_of(const Listing *listing, const Instruction *instruction, size_t index);

/* Its first operand, or "" if it has none; null if there is no such decoration. */
const char *decoration_of(const Instruction *instruction, int member, const char *name);
uint32_t decoration_number(const Instruction *instruction, int member, const char *name);
const char *name_of(const Instruction *instruction, int member);

/* What a variable holds, and that without its arrays. */
const Instruction *variable_type(const Listing *listing, const Instruction *variable);
const Instruction *without_arrays(const Listing *listing, const Instruction *type);
bool is_array(const Instruction *type);

/* A specialization constant gives its default. It is 0 for an array with no length, or an expression for one. */
uint32_t array_length(const Listing *listing, const Instruction *array);

/* Of a scalar constant. */
uint64_t constant_bits(const Instruction *constant);

#endif

/* A module as spirv-dis spells it. Reading it in this way gives every name that SPIR-V has, and does not trust demi's
 * own reader.
 *
 * No query fails, even in an invalid module. A missing instruction has the opcode "", and missing text is "". */
#ifndef DEMI_REGRESS_DISASSEMBLY_H
#define DEMI_REGRESS_DISASSEMBLY_H

#include "support/strings.h"

/* Where a function takes a member's index, this stands for the id as a whole. */
enum { WHOLE = -1 };

/* The places of operands. The type of an instruction's result counts as its first operand; the result's id does not. */
enum { RESULT_TYPE = 0 };
enum { COMPONENT_TYPE = 0, COMPONENT_COUNT = 1 }; /* of a vector, or of a matrix, whose components are its columns */
enum { ARRAY_ELEMENT_TYPE = 0, ARRAY_LENGTH = 1 };
enum { POINTEE_TYPE = 1 };
enum { VARIABLE_STORAGE_CLASS = 1 };
enum { ENTRY_POINT_STAGE = 0, ENTRY_POINT_NAME = 2 };

/* The place of a scalar constant's value among its words. */
enum { CONSTANT_VALUE_WORD = 3 };

typedef struct {
    int member;
    const char *name;
    Strings operands;
} Decoration;

/* From OpName or OpMemberName. */
typedef struct {
    int member;
    const char *text;
} DebugName;

typedef struct {
    const char *opcode;
    uint32_t result;  /* its id, or 0 */
    Strings operands; /* an id is spelled as %12, and a string keeps its quotes */
    uint32_t *words;  /* in the module */
    size_t word_count;

    VECTOR(Decoration) decorations;
    VECTOR(DebugName) names;
    bool is_used; /* by some function */
} Instruction;

typedef struct {
    uint32_t *words;
    size_t word_count;
    VECTOR(Instruction) instructions;
    Instruction **by_id;
    uint32_t bound; /* every id is less */
} Disassembly;

#define FOR_EACH_INSTRUCTION(name, module)                                                                             \
    for (const Instruction *(name) = (module)->instructions.items;                                                     \
         (name) != (module)->instructions.items + (module)->instructions.count; (name)++)

/* What a query gives for an instruction that is not there. */
extern const Instruction no_instruction;

/* The disassembly points into the words. Returns false if spirv-dis cannot read them. */
bool disassembly_read(Disassembly *module, Arena *arena, uint32_t *words, size_t count);

/* The instruction whose result is spelled `id`. */
const Instruction *disassembly_find(const Disassembly *module, const char *id);

/* The first OpEntryPoint. */
const Instruction *disassembly_entry_point(const Disassembly *module);

bool is_op(const Instruction *instruction, const char *opcode);

/* An operand as it is spelled, as a literal number, and as the instruction that it refers to. */
const char *operand_text(const Instruction *instruction, size_t index);
uint32_t operand_number(const Instruction *instruction, size_t index);
const Instruction *operand_of(const Disassembly *module, const Instruction *instruction, size_t index);

/* A string operand without its quotes. */
const char *operand_string(Arena *arena, const Instruction *instruction, size_t index);

/* A decoration's first operand, or "" if it has none; null if there is no such decoration. */
const char *decoration_of(const Instruction *instruction, int member, const char *name);

/* The same as a number, which is 0 if there is no such decoration. */
uint32_t decoration_number(const Instruction *instruction, int member, const char *name);

const char *name_of(const Instruction *instruction, int member);

/* The type that a variable holds, and not the pointer to it. */
const Instruction *variable_type(const Disassembly *module, const Instruction *variable);

bool is_variable_in(const Instruction *instruction, const char *storage_class);
bool is_array(const Instruction *type);
const Instruction *without_arrays(const Disassembly *module, const Instruction *type);

/* A specialization constant gives its default. It is 0 for an unsized array, or if the length is an expression. */
uint32_t array_length(const Disassembly *module, const Instruction *array);

/* Whether it is a number, as a constant or a specialization constant. */
bool is_number_constant(const Instruction *instruction);

/* The bits of such a constant; 0 for any other instruction. */
uint64_t bits_of_constant(const Instruction *constant);

/* Whether an access chain leads into this member of a variable that is a block, or an array of blocks. */
bool is_member_used(const Disassembly *module, const Instruction *variable, int member);

#endif

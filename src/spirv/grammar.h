/* The tables that the generator makes from SPIRV-Headers' grammar. Names are offsets in spirv_text, and a SpirvSpan is
 * a run of rows in another table. */
#ifndef DEMI_SPIRV_GRAMMAR_H
#define DEMI_SPIRV_GRAMMAR_H

#include "spirv_names.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint16_t first, count;
} SpirvSpan;

typedef enum {
    SPIRV_SHAPE_RESULT_TYPE,
    SPIRV_SHAPE_RESULT,
    SPIRV_SHAPE_STRING,
    SPIRV_SHAPE_REST,   /* literals up to the end */
    SPIRV_SHAPE_CASE,   /* of OpSwitch: a literal as wide as the selector, and a label */
    SPIRV_SHAPE_OPCODE, /* followed by that instruction's operands */
    SPIRV_SHAPE_ID_AND_WORD,
    SPIRV_SHAPE_ID,
    SPIRV_SHAPE_MASK,
    SPIRV_SHAPE_ENUM,
    SPIRV_SHAPE_WORD,
} SpirvShape;

typedef struct {
    uint8_t kind;
    bool repeats;
} SpirvOperandInfo;

typedef struct {
    uint32_t opcode, name;
    SpirvSpan operands;
    SpirvSpan capabilities; /* any one of them allows it */
    bool has_type, has_result;
    bool has_only_ids;
} SpirvInstructionInfo;

typedef struct {
    uint32_t value;
    SpirvSpan operands;
} SpirvEnumerant;

typedef struct {
    SpirvShape shape;
    SpirvSpan enumerants; /* those that bring further operands */
} SpirvOperandKind;

typedef struct {
    uint32_t value, name;
    uint32_t extensions; /* separated by spaces, the most widely offered first */
    uint8_t core;        /* the minor version from which it needs none */
    SpirvSpan implied;
} SpirvCapabilityInfo;

enum { SPIRV_HEADER_WORDS = 5, SPIRV_MOST_WORDS = 0xFFFF, SPIRV_MOST_IDS = 0x3FFFFF, SPIRV_MOST_NESTING = 1023 };

extern const uint32_t spirv_magic;
extern const SpirvInstructionInfo spirv_instructions[];
extern const SpirvCapabilityInfo spirv_capabilities[];
extern const uint32_t spirv_instructions_count, spirv_capabilities_count;

/* By opcode: its row in spirv_instructions, or the next row if it has none. */
extern const uint16_t spirv_core_places[];
extern const uint32_t spirv_core_places_count;

extern const SpirvOperandKind spirv_operand_kinds[];
extern const SpirvEnumerant spirv_enumerants[];
extern const SpirvOperandInfo spirv_operands[];
extern const uint32_t spirv_listed_capabilities[];
extern const char spirv_text[];

/* Null for a number that these headers do not know. */
const SpirvInstructionInfo *spirv_instruction_info(uint32_t opcode);
const SpirvCapabilityInfo *spirv_capability_info(uint32_t capability);

/* SPIRV_NONE if there is none of this name. */
uint32_t spirv_capability_named(const char *name);

/* Whether declaring `declared` also declares `wanted`. */
bool spirv_capability_implies(uint32_t declared, uint32_t wanted);

/* Whether a name stands for something that this build's headers lack. */
static inline bool spirv_is_absent(uint32_t value)
{
    return value >= SPIRV_ABSENT && value < SPIRV_NONE;
}

#endif

#include "spirv/reader.h"

#include <stddef.h>

typedef struct {
    const uint32_t *next, *end;
    SpirvIdVisitor *visit;
    void *context;
} Cursor;

static SpirvShape shape_of(SpirvSpan operands, unsigned index)
{
    return index < operands.count ? spirv_operand_kinds[spirv_operands[operands.first + index].kind].shape
                                  : SPIRV_SHAPE_REST;
}

SpirvInstruction spirv_decode(const uint32_t *words)
{
    SpirvInstruction instruction = {.opcode = words[0] & 0xFFFF, .count = words[0] >> 16, .words = words};
    instruction.info = spirv_instruction_info(instruction.opcode);
    if (!instruction.info)
        return instruction;
    unsigned has_type = shape_of(instruction.info->operands, 0) == SPIRV_SHAPE_RESULT_TYPE;
    instruction.type = has_type ? spirv_word(&instruction, 1) : 0;
    if (shape_of(instruction.info->operands, has_type) == SPIRV_SHAPE_RESULT)
        instruction.result = spirv_word(&instruction, 1 + has_type);
    return instruction;
}

static void read_operands(Cursor *cursor, SpirvSpan operands, unsigned first);

static void read_enumerant(Cursor *cursor, const SpirvOperandKind *kind, uint32_t word)
{
    for (unsigned i = 0; i < kind->enumerants.count; i++) {
        const SpirvEnumerant *enumerant = &spirv_enumerants[kind->enumerants.first + i];
        if (kind->shape == SPIRV_SHAPE_MASK ? (word & enumerant->value) != 0 : word == enumerant->value) {
            word = kind->shape == SPIRV_SHAPE_MASK ? word & ~enumerant->value : UINT32_MAX;
            read_operands(cursor, enumerant->operands, 0);
        }
    }
}

static void read_operand(Cursor *cursor, const SpirvOperandKind *kind)
{
    uint32_t word = *cursor->next++;
    if (kind->shape == SPIRV_SHAPE_ID || kind->shape == SPIRV_SHAPE_ID_AND_WORD) {
        cursor->visit(cursor->context, word);
        cursor->next += kind->shape == SPIRV_SHAPE_ID_AND_WORD && cursor->next < cursor->end;
    } else if (kind->shape == SPIRV_SHAPE_STRING) {
        while (word >> 24 && cursor->next < cursor->end)
            word = *cursor->next++;
    } else if (kind->shape == SPIRV_SHAPE_OPCODE && word != SpvOpSpecConstantOp && spirv_instruction_info(word)) {
        read_operands(cursor, spirv_instruction_info(word)->operands, 2);
    } else if (kind->shape == SPIRV_SHAPE_REST) {
        cursor->next = cursor->end;
    } else {
        read_enumerant(cursor, kind, word);
    }
}

static void read_operands(Cursor *cursor, SpirvSpan operands, unsigned first)
{
    for (unsigned i = first; i < operands.count && cursor->next < cursor->end;) {
        const SpirvOperandInfo *operand = &spirv_operands[operands.first + i];
        read_operand(cursor, &spirv_operand_kinds[operand->kind]);
        i += !operand->repeats;
    }
}

void spirv_visit_ids(const SpirvInstruction *instruction, SpirvIdVisitor *visit, void *context)
{
    if (instruction->info)
        read_operands(&(Cursor){instruction->words + 1, instruction->words + instruction->count, visit, context},
                      instruction->info->operands, 0);
}

const char *spirv_read_string(Arena *arena, const SpirvInstruction *instruction, uint32_t index)
{
    size_t length = index < instruction->count ? (size_t)(instruction->count - index) * 4 : 0;
    char *text = arena_allocate(arena, length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(instruction->words[index + i / 4] >> i % 4 * 8);
    return text;
}

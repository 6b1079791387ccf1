/* Which of an instruction's words are ids, by the grammar. Some operands, such as a mask of image operands, bring
 * further ones after them. */
#include "spirv/module.h"

typedef struct {
    const SpirvModule *module;
    const SpirvInstruction *instruction;
    uint32_t next; /* the index of a word */
    SpirvIdVisitor *visit;
    void *context;
} Cursor;

static void read_operands(Cursor *cursor, SpirvSpan operands, unsigned first);

static bool is_at_end(const Cursor *cursor)
{
    return cursor->next >= cursor->instruction->count;
}

static uint32_t take_word(Cursor *cursor)
{
    return spirv_word(cursor->instruction, cursor->next++);
}

static void take_id(Cursor *cursor)
{
    if (!is_at_end(cursor))
        cursor->visit(cursor->context, cursor->instruction, cursor->next++);
}

/* A string's last word has a zero in its top byte. */
static void skip_string(Cursor *cursor)
{
    while (take_word(cursor) >> 24)
        continue;
}

/* Aliases share a value, so each bit or value is followed only once. */
static void read_enumerant(Cursor *cursor, const SpirvOperandKind *kind)
{
    uint32_t word = take_word(cursor);
    for (unsigned i = 0; i < kind->enumerants.count; i++) {
        const SpirvEnumerant *enumerant = &spirv_enumerants[kind->enumerants.first + i];
        if (kind->shape == SPIRV_SHAPE_MASK && word & enumerant->value) {
            word &= ~enumerant->value;
            read_operands(cursor, enumerant->operands, 0);
        } else if (kind->shape == SPIRV_SHAPE_ENUM && word == enumerant->value) {
            read_operands(cursor, enumerant->operands, 0);
            return;
        }
    }
}

static void read_case(Cursor *cursor)
{
    const SpirvInstruction *selector = spirv_definition(cursor->module, spirv_word(cursor->instruction, 1));
    const SpirvInstruction *type = selector ? spirv_definition(cursor->module, selector->type) : NULL;
    cursor->next += type && spirv_word(type, 2) == 64 ? 2 : 1;
    take_id(cursor);
}

/* OpSpecConstantOp goes on as another instruction does after its type and result. */
static void read_inner_instruction(Cursor *cursor)
{
    const SpirvInstructionInfo *info = spirv_instruction_info(take_word(cursor));
    if (info && info->opcode != SpvOpSpecConstantOp)
        read_operands(cursor, info->operands, 2);
}

static void read_operand(Cursor *cursor, const SpirvOperandKind *kind)
{
    switch (kind->shape) {
    case SPIRV_SHAPE_ID:
        take_id(cursor);
        break;
    case SPIRV_SHAPE_ID_AND_WORD:
        take_id(cursor);
        cursor->next++;
        break;
    case SPIRV_SHAPE_STRING:
        skip_string(cursor);
        break;
    case SPIRV_SHAPE_CASE:
        read_case(cursor);
        break;
    case SPIRV_SHAPE_OPCODE:
        read_inner_instruction(cursor);
        break;
    case SPIRV_SHAPE_REST:
        cursor->next = cursor->instruction->count;
        break;
    default:
        read_enumerant(cursor, kind);
    }
}

static void read_operands(Cursor *cursor, SpirvSpan operands, unsigned first)
{
    for (unsigned i = first; i < operands.count && !is_at_end(cursor);) {
        const SpirvOperandInfo *operand = &spirv_operands[operands.first + i];
        read_operand(cursor, &spirv_operand_kinds[operand->kind]);
        if (!operand->repeats)
            i++;
    }
}

void spirv_visit_ids(const SpirvModule *module, const SpirvInstruction *instruction, SpirvIdVisitor *visit,
                     void *context)
{
    if (!instruction->info)
        return;

    Cursor cursor = {module, instruction, spirv_first_operand(instruction), visit, context};
    read_operands(&cursor, instruction->info->operands, cursor.next - 1);
}

/* Spells an instruction by replacing each id among its operands with the spelling of what that refers to. */
#include "regress/spelling.h"

#include "regress/scalars.h"

/* In an invalid module a type may contain itself. */
enum { DEEPEST_SPELLING = 256 };

static const char *spell_operands(Arena *arena, const Disassembly *module, Strings operands, int depth);

/* Whether it is a number's type with no operand, such as an encoding, that the name of its format would hide. */
static bool is_plain_number_type(const Instruction *type)
{
    size_t plain_operand_count = is_op(type, "OpTypeFloat") ? 1 : 2;
    return scalar_format_of_type(type) != PADDING && type->operands.count <= plain_operand_count;
}

static const char *spell(Arena *arena, const Disassembly *module, const Instruction *instruction, int depth)
{
    const char *specialization = decoration_of(instruction, WHOLE, "SpecId");
    if (specialization)
        return arena_printf(arena, "constant_id %s", specialization);
    if (is_op(instruction, "OpConstant"))
        return operand_text(instruction, RESULT_TYPE + 1);

    if (is_plain_number_type(instruction))
        return scalar_formats[scalar_format_of_type(instruction)].name;
    if (is_op(instruction, "OpTypeStruct"))
        return arena_printf(arena, "a struct of %u", instruction->operands.count);
    if (!starts_with(instruction->opcode, "OpType") || depth > DEEPEST_SPELLING)
        return "an expression";

    const char *kind = instruction->opcode + strlen("OpType");
    if (instruction->operands.count == 0)
        return kind;
    return arena_printf(arena, "%s(%s)", kind, spell_operands(arena, module, instruction->operands, depth + 1));
}

static const char *spell_operands(Arena *arena, const Disassembly *module, Strings operands, int depth)
{
    Text text = {.arena = arena};
    for (size_t i = 0; i < operands.count; i++) {
        const char *operand = operands.items[i];
        if (*operand == '%')
            operand = spell(arena, module, disassembly_find(module, operand), depth);

        if (i > 0)
            text_add(&text, " ");
        text_add(&text, operand);
    }
    return text_string(&text);
}

const char *spelling_of(Arena *arena, const Disassembly *module, const Instruction *type_or_constant)
{
    return spell(arena, module, type_or_constant, 0);
}

const char *spelling_of_operands(Arena *arena, const Disassembly *module, Strings operands)
{
    return operands.count ? spell_operands(arena, module, operands, 0) : "present";
}

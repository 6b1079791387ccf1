/* The default values of a module's constants, which give the lengths of arrays and the scopes of operations. */
#include "spirv/inspect/survey.h"

/* A value is kept with this bit, so that 0 stands for one that is not known. */
#define KNOWN (UINT64_C(1) << 32)

static uint64_t kept_value(const Survey *s, Id id)
{
    return id < s->module->bound ? s->values[id] : 0;
}

uint32_t survey_value(const Survey *s, Id id)
{
    return kept_value(s, id) ? (uint32_t)kept_value(s, id) : DEMI_ABSENT;
}

static uint64_t known(int64_t value)
{
    return KNOWN | (uint32_t)value;
}

static uint64_t divide(uint32_t opcode, uint32_t a, uint32_t b)
{
    int64_t signed_a = (int32_t)a, signed_b = (int32_t)b;
    if (b == 0)
        return 0;

    switch (opcode) {
    case SpvOpUDiv:
        return known(a / b);
    case SpvOpUMod:
        return known(a % b);
    case SpvOpSDiv:
        return known(signed_a / signed_b);
    case SpvOpSRem:
        return known(signed_a % signed_b);
    default:
        return known((signed_a % signed_b + signed_b) % signed_b);
    }
}

static uint64_t compare(uint32_t opcode, uint32_t a, uint32_t b)
{
    enum { LESS = 1, EQUAL = 2, GREATER = 4 };
    static const struct {
        uint32_t of_unsigned, of_signed, orders;
    } comparisons[] = {
        {SpvOpIEqual, SPIRV_NONE, EQUAL},
        {SpvOpINotEqual, SPIRV_NONE, LESS | GREATER},
        {SpvOpLogicalEqual, SPIRV_NONE, EQUAL},
        {SpvOpLogicalNotEqual, SPIRV_NONE, LESS | GREATER},
        {SpvOpULessThan, SpvOpSLessThan, LESS},
        {SpvOpULessThanEqual, SpvOpSLessThanEqual, LESS | EQUAL},
        {SpvOpUGreaterThan, SpvOpSGreaterThan, GREATER},
        {SpvOpUGreaterThanEqual, SpvOpSGreaterThanEqual, GREATER | EQUAL},
    };

    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        bool is_signed = comparisons[i].of_signed == opcode;
        if (!is_signed && comparisons[i].of_unsigned != opcode)
            continue;

        bool is_less = is_signed ? (int32_t)a < (int32_t)b : a < b;
        uint32_t order = is_less ? LESS : GREATER;
        return known((comparisons[i].orders & (a == b ? EQUAL : order)) != 0);
    }
    return 0;
}

static uint64_t binary(uint32_t opcode, uint32_t a, uint32_t b)
{
    switch (opcode) {
    case SpvOpIAdd:
        return known(a + b);
    case SpvOpISub:
        return known(a - b);
    case SpvOpIMul:
        return known((uint32_t)((uint64_t)a * b));
    case SpvOpUDiv:
    case SpvOpUMod:
    case SpvOpSDiv:
    case SpvOpSRem:
    case SpvOpSMod:
        return divide(opcode, a, b);
    case SpvOpShiftLeftLogical:
        return b < 32 ? known(a << b) : 0;
    case SpvOpShiftRightLogical:
        return b < 32 ? known(a >> b) : 0;
    case SpvOpShiftRightArithmetic:
        return b < 32 ? known((int32_t)a >> b) : 0;
    case SpvOpBitwiseAnd:
    case SpvOpLogicalAnd:
        return known(a & b);
    case SpvOpBitwiseOr:
    case SpvOpLogicalOr:
        return known(a | b);
    case SpvOpBitwiseXor:
        return known(a ^ b);
    default:
        return compare(opcode, a, b);
    }
}

/* A component of a constant vector, such as gl_WorkGroupSize.x. */
static uint64_t extract(const Survey *s, const SpirvInstruction *operation)
{
    const SpirvInstruction *vector = survey_operand(s, operation, 4);
    bool is_listed = vector->opcode == SpvOpConstantComposite || vector->opcode == SpvOpSpecConstantComposite;
    if (!is_listed || operation->count != 6 || operation->words[5] >= vector->count)
        return 0;
    return kept_value(s, spirv_word(vector, 3 + operation->words[5]));
}

static uint64_t operate(const Survey *s, const SpirvInstruction *operation)
{
    uint32_t opcode = spirv_word(operation, 3);
    if (opcode == SpvOpCompositeExtract)
        return extract(s, operation);

    uint64_t first = kept_value(s, spirv_word(operation, 4)), second = kept_value(s, spirv_word(operation, 5));
    uint32_t a = (uint32_t)first;
    if (!first)
        return 0;

    switch (opcode) {
    case SpvOpSelect:
        return a ? second : kept_value(s, spirv_word(operation, 6));
    case SpvOpSNegate:
        return known(0U - a);
    case SpvOpNot:
        return known(~a);
    case SpvOpLogicalNot:
        return known(!a);
    default:
        return second ? binary(opcode, a, (uint32_t)second) : 0;
    }
}

static uint64_t evaluate(const Survey *s, const SpirvInstruction *instruction)
{
    const SpirvInstruction *type = survey_operand(s, instruction, 1);
    bool is_word = type->opcode == SpvOpTypeInt && spirv_word(type, 2) == 32;
    if (!is_word && type->opcode != SpvOpTypeBool)
        return 0;

    switch (instruction->opcode) {
    case SpvOpConstant:
    case SpvOpSpecConstant:
        return known(spirv_word(instruction, 3));
    case SpvOpConstantTrue:
    case SpvOpSpecConstantTrue:
        return known(1);
    case SpvOpConstantFalse:
    case SpvOpSpecConstantFalse:
    case SpvOpConstantNull:
        return known(0);
    case SpvOpSpecConstantOp:
        return operate(s, instruction);
    default:
        return 0;
    }
}

void survey_constants(Survey *s)
{
    const SpirvModule *module = s->module;
    s->values = ARENA_ARRAY(s->arena, uint64_t, module->bound);
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->code; instruction++)
        if (instruction->type && instruction->result < module->bound)
            s->values[instruction->result] = evaluate(s, instruction);
}

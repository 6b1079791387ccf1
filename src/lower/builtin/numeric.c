/* Hooks for functions on numbers and their bits, where the operands' width calls for more than one instruction. */
#include "lower/builtin/internal.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/widen.h"

/* A widened half is held as a float, whose bits are not the half's. */
Id lower_bitcast(Lowerer *l, const Expr *call)
{
    const Expr *argument = call->operands[0];
    if (!lower_is_widened(l, call->type) && !lower_is_widened(l, argument->type))
        return lower_instruction(l, call);
    return lower_bitcast_halves(l, lower_operand(l, argument), call->type);
}

/* bitCount, findLSB and findMSB of 64 bits. Vulkan has their instructions for 32 bits alone, so each is applied to the
 * low word and to the high one. `words` is the type of ints with as many components as the argument. */

enum { WORD_BITS = 32, SIGN_POSITION = 63 };

/* findMSB of a negative number looks for the highest 0. This flips such a number's bits. */
static Id flip_if_negative(Lowerer *l, Operand value, const Type *words)
{
    Id type = lower_type(l, value.type);
    Id signs = SPIRV_OP(l->b, SpvOpShiftRightArithmetic, type, value.id, lower_number(l, words, SIGN_POSITION));
    return SPIRV_OP(l->b, SpvOpBitwiseXor, type, value.id, signs);
}

static Id apply_to_low_word(Lowerer *l, const BuiltinFunction *row, Id value, Id type)
{
    Id word = SPIRV_OP(l->b, SpvOpSConvert, type, value);
    if (row->set == SET_CORE)
        return SPIRV_OP(l->b, row->instruction, type, word);
    return SPIRV_OP(l->b, SpvOpExtInst, type, lower_glsl_set(l), row->instruction, word);
}

/* A search yields -1 if it finds nothing. Or-ing in 32 adds that to a position in the high word, and leaves -1 alone.
 * -1 then loses to any position, both in a signed maximum and in an unsigned minimum. */
static Id join_positions(Lowerer *l, const Type *words, Id low, Id high, bool finds_highest)
{
    Id type = lower_type(l, words);
    Id position = SPIRV_OP(l->b, SpvOpBitwiseOr, type, high, lower_number(l, words, WORD_BITS));
    uint32_t choice = finds_highest ? SpvGlslSMax : SpvGlslUMin;
    return SPIRV_OP(l->b, SpvOpExtInst, type, lower_glsl_set(l), choice, low, position);
}

Id lower_by_words(Lowerer *l, const Expr *call)
{
    const BuiltinFunction *row = call->builtin;
    bool counts = row->set == SET_CORE;
    bool finds_highest = !counts && row->instruction == SpvGlslFindUMsb;

    Operand value = lower_operand(l, call->operands[0]);
    const Type *words = type_with_scalar(l->types, value.type, SCALAR_INT);
    Id type = lower_type(l, words);
    if (finds_highest && value.type->scalar == SCALAR_INT64)
        value.id = flip_if_negative(l, value, words);

    Id low = apply_to_low_word(l, row, value.id, type);
    Id shift = lower_number(l, words, WORD_BITS);
    Id shifted = SPIRV_OP(l->b, SpvOpShiftRightLogical, lower_type(l, value.type), value.id, shift);
    Id high = apply_to_low_word(l, row, shifted, type);

    Id result =
        counts ? SPIRV_OP(l->b, SpvOpIAdd, type, low, high) : join_positions(l, words, low, high, finds_highest);
    return lower_convert(l, (Operand){words, result}, call->type);
}

/* A function on the bits of 8- or 16-bit integers. Each argument is extended to 32 bits, and the result is narrowed. */
Id lower_in_word(Lowerer *l, const Expr *call)
{
    const BuiltinFunction *row = call->builtin;
    const Type *narrow = call->operands[0]->type;
    const Type *word = type_with_scalar(l->types, narrow, (ScalarId)scalars[narrow->scalar].wide);
    Id type = lower_type(l, word);
    unsigned width = scalars[narrow->scalar].width;

    uint32_t start = stack_mark(l);
    if (row->set == SET_CORE)
        PUSH(l, row->instruction, type);
    else
        PUSH(l, SpvOpExtInst, type, lower_glsl_set(l), row->instruction);

    /* The bits that the extension added must not be counted, nor come first in a reversal. Shifting drops them. */
    bool drops_extension = row->fold == FOLD_BITCOUNT || row->fold == FOLD_BITFIELDREVERSE;
    for (uint32_t i = 0; i < call->count; i++) {
        Operand argument = lower_operand(l, call->operands[i]);
        ScalarId wide = (ScalarId)scalars[argument.type->scalar].wide;
        Id id = lower_convert(l, argument, type_with_scalar(l->types, argument.type, wide));
        if (drops_extension)
            id = SPIRV_OP(l->b, SpvOpShiftLeftLogical, type, id, lower_number(l, word, WORD_BITS - width));
        PUSH(l, id);
    }
    return lower_convert(l, (Operand){word, stack_op(l, start)}, call->type);
}

/* Derivatives of doubles. Vulkan has their instructions for floats alone, and a float would lose the small differences
 * between large doubles. So a double is split into the nearest float and the rest, whose derivatives are added. */

typedef struct {
    const Type *doubles, *floats;
    Id nearest, rest;
} SplitDouble;

static SplitDouble split_double(Lowerer *l, Operand value)
{
    SplitDouble split = {.doubles = value.type, .floats = type_with_scalar(l->types, value.type, SCALAR_FLOAT)};
    split.nearest = lower_convert(l, value, split.floats);

    Id rounded = lower_convert(l, (Operand){split.floats, split.nearest}, split.doubles);
    Id rest = SPIRV_OP(l->b, SpvOpFSub, lower_type(l, split.doubles), value.id, rounded);
    SPIRV_DECORATE(l->b, rest, SpvDecorationNoContraction);
    split.rest = lower_convert(l, (Operand){split.doubles, rest}, split.floats);
    return split;
}

static Id derive_part(Lowerer *l, const SplitDouble *split, uint32_t opcode, Id part)
{
    Id derivative = SPIRV_OP(l->b, opcode, lower_type(l, split->floats), part);
    return lower_convert(l, (Operand){split->floats, derivative}, split->doubles);
}

static Id derive(Lowerer *l, const SplitDouble *split, uint32_t opcode)
{
    Id of_nearest = derive_part(l, split, opcode, split->nearest);
    Id of_rest = derive_part(l, split, opcode, split->rest);
    return SPIRV_OP(l->b, SpvOpFAdd, lower_type(l, split->doubles), of_nearest, of_rest);
}

static Id derive_absolute(Lowerer *l, const SplitDouble *split, uint32_t opcode)
{
    Id derivative = derive(l, split, opcode);
    return SPIRV_OP(l->b, SpvOpExtInst, lower_type(l, split->doubles), lower_glsl_set(l), SpvGlslFAbs, derivative);
}

Id lower_derivative(Lowerer *l, const Expr *call)
{
    static const struct {
        uint32_t width, x, y;
    } widths[] = {
        {SpvOpFwidth, SpvOpDPdx, SpvOpDPdy},
        {SpvOpFwidthFine, SpvOpDPdxFine, SpvOpDPdyFine},
        {SpvOpFwidthCoarse, SpvOpDPdxCoarse, SpvOpDPdyCoarse},
    };

    if (call->type->scalar != SCALAR_DOUBLE)
        return lower_instruction(l, call);

    SplitDouble split = split_double(l, lower_operand(l, call->operands[0]));
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        if (widths[i].width == call->builtin->instruction) {
            Id x = derive_absolute(l, &split, widths[i].x);
            Id y = derive_absolute(l, &split, widths[i].y);
            return SPIRV_OP(l->b, SpvOpFAdd, lower_type(l, call->type), x, y);
        }
    }
    return derive(l, &split, call->builtin->instruction);
}

/* saturatedConvertEXT(out result, value) is a conversion with a decoration. */
Id lower_saturate(Lowerer *l, const Expr *call)
{
    const Expr *result = call->operands[0];
    Place target = lower_place(l, result);
    Id value = lower_convert(l, lower_operand(l, call->operands[1]), result->type);

    SPIRV_DECORATE(l->b, value, SpvDecorationSaturatedToLargestFloat8NormalConversionEXT);
    place_store(l, target, value);
    return 0;
}

/* The capability depends on the operands' type, which a row cannot say. */
Id lower_integer_dot(Lowerer *l, const Expr *call)
{
    const Type *type = call->operands[0]->type;
    bool is_four_bytes = type->rows == 4 && scalars[type->scalar].width == 8;
    spirv_require(l->b, is_four_bytes ? SpvCapabilityDotProductInput4x8Bit : SpvCapabilityDotProductInputAll);
    return lower_instruction(l, call);
}

/* Finds each place at which a value becomes a half, to round it and to check it.
 *
 * Where halves are held in floats, those places are the builder's narrowings. Otherwise they are the instructions that
 * compute a half, which are run again in float to see what they should have given. */
#include "halves/check.h"
#include "halves/rounding.h"

typedef struct {
    Rewriter rewriter;
    const HalfOptions *options;
    RoundingHelpers rounding;
    Checks checks;
} Operations;

/* These square their operands on the way, so they can give 0 for a result that a half could hold. */
static bool squares_operands(const SpirvInstruction *operation)
{
    uint32_t function = operation->opcode == SpvOpExtInst ? spirv_word(operation, 4) : SPIRV_NONE;
    return function == SpvGlslNormalize || function == SpvGlslLength || function == SpvGlslDistance;
}

static void add_operand(CheckedOperation *checked, Id value, Shape shape)
{
    if (shape.is_float && checked->operand_count < MOST_CHECKED_OPERANDS)
        checked->operands[checked->operand_count++] = (CheckedValue){value, shape_with_width(shape, 32)};
}

static bool combines_subgroup(const SpirvInstruction *operation)
{
    return operation->opcode == SpvOpGroupNonUniformFAdd || operation->opcode == SpvOpGroupNonUniformFMul;
}

static bool is_checked_operation(const Rewriter *rewriter, const SpirvInstruction *instruction)
{
    return combines_subgroup(instruction) || is_float_arithmetic(rewriter, instruction);
}

/* A half may hold a value that is out of range, if it is widened or if the driver has dropped its conversion. That was
 * reported where it was computed, so the next operation is checked on what a half should hold. */
static Id operand_as_float(Operations *operations, const SpirvInstruction *operation, Id operand)
{
    Builder *b = operations->rewriter.b;
    Shape shape = shape_of_value(&operations->rewriter, operand);
    Id floats = emit_resize(b, operand, shape, 32);
    if (operation->opcode == SpvOpFConvert || operations->options->are_emulated)
        return floats;
    return rounding_emit(b, &operations->rounding, floats, shape_with_width(shape, 32));
}

/* Emits the operation on its operands as floats, and notes those and its result. */
static void repeat_in_float(Operations *operations, const SpirvInstruction *operation, CheckedOperation *checked)
{
    enum { SUBGROUP_VALUE_WORD = 5 };
    Rewriter *rewriter = &operations->rewriter;
    Builder *b = rewriter->b;
    uint32_t first_value = combines_subgroup(operation) ? SUBGROUP_VALUE_WORD : first_value_word(operation);
    Words words = {0};
    WORDS_ADD(b, &words, operation->opcode, emit_type(b, checked->result.shape));

    for (uint32_t i = 3; i < operation->count; i++) {
        Id operand = operation->words[i];
        Shape shape = i < first_value ? (Shape){0} : shape_of_value(rewriter, operand);
        if (shape.is_float)
            operand = operand_as_float(operations, operation, operand);
        add_operand(checked, operand, shape);
        WORDS_ADD(b, &words, operand);
    }
    checked->in_float = operation->opcode == SpvOpFConvert ? VECTOR_LAST(words) : spirv_op(b, words.items, words.count);

    /* Another invocation's operand may be infinite or NaN already, which only the float shows. */
    if (combines_subgroup(operation))
        checked->operands[0].id = checked->in_float;
}

/* Halves that are held in floats */

static void check_conversion(Operations *operations, Id floats)
{
    Shape shape = shape_of_value(&operations->rewriter, floats);
    Id rounded = rounding_emit(operations->rewriter.b, &operations->rounding, floats, shape);
    CheckedOperation checked = {.result = {rounded, shape}, .in_float = floats};
    add_operand(&checked, floats, shape);
    checks_emit(&operations->checks, &checked);
}

static void check_widened_result(Operations *operations, Id result)
{
    Rewriter *rewriter = &operations->rewriter;
    const SpirvInstruction *operation = spirv_definition(&rewriter->module, result);
    Shape shape = shape_of_value(rewriter, result);

    if (is_checked_operation(rewriter, operation)) {
        CheckedOperation checked = {.result.shape = shape};
        repeat_in_float(operations, operation, &checked);
        checked.result.id = rounding_emit(rewriter->b, &operations->rounding, checked.in_float, shape);
        checks_emit(&operations->checks, &checked);
    } else if (operation->opcode == SpvOpCompositeConstruct && shape.columns > 1) {
        /* Most operators take a matrix column by column. */
        for (uint32_t i = 3; i < operation->count; i++)
            check_widened_result(operations, operation->words[i]);
    } else if (!only_moves(operation->opcode)) {
        check_conversion(operations, result);
    }
}

static void rewrite_narrowing(Operations *operations, const SpirvInstruction *copy, unsigned flags)
{
    Builder *b = operations->rewriter.b;
    Id source = spirv_word(copy, 3), result = source;
    if (flags & NARROWING_ROUNDS)
        result = rounding_emit(b, &operations->rounding, source, shape_of_type(&operations->rewriter, copy->type));
    SPIRV_DO(b, SpvOpCopyObject, copy->type, copy->result, result);

    if (operations->options->check == CHECK_NOTHING || !(flags & NARROWING_IS_CHECKED))
        return;
    if (flags & NARROWING_OF_OPERATION)
        check_widened_result(operations, source);
    else
        check_conversion(operations, source);
}

/* Real halves */

static bool computes_half(const Rewriter *rewriter, const SpirvInstruction *instruction)
{
    if (!shape_is_float(shape_of_type(rewriter, instruction->type), 16))
        return false;
    if (instruction->opcode == SpvOpFConvert)
        return shape_of_value(rewriter, spirv_word(instruction, 3)).is_float;
    return is_checked_operation(rewriter, instruction);
}

static bool is_conversion(uint32_t opcode)
{
    return opcode == SpvOpFConvert || opcode == SpvOpConvertSToF || opcode == SpvOpConvertUToF;
}

static void check_half_operation(Operations *operations, const SpirvInstruction *operation)
{
    Builder *b = operations->rewriter.b;
    Shape shape = shape_of_type(&operations->rewriter, operation->type);
    CheckedOperation checked = {.result.shape = shape_with_width(shape, 32),
                                .may_lose_any_result = squares_operands(operation)};
    repeat_in_float(operations, operation, &checked);

    /* A driver may drop a conversion to half that is widened again at once, so the check does its own rounding. */
    if (is_conversion(operation->opcode))
        checked.result.id = rounding_emit(b, &operations->rounding, checked.in_float, checked.result.shape);
    else
        checked.result.id = emit_resize(b, operation->result, shape, 32);
    checks_emit(&operations->checks, &checked);
}

void halves_round_and_check(Builder *b, const HalfOptions *options)
{
    Operations operations = {.rewriter = rewriter_begin(b), .options = options};
    Rewriter *rewriter = &operations.rewriter;
    operations.checks = (Checks){.rewriter = rewriter, .options = options};

    for (const SpirvInstruction *next = rewriter->module.code; next < rewriter->module.end; next++) {
        rewriter_locate(rewriter, next);
        unsigned flags = (unsigned)map_get(&b->narrowings, next->result).number;
        if (flags) {
            rewrite_narrowing(&operations, next, flags);
            continue;
        }

        rewriter_copy(rewriter, next);
        if (options->check != CHECK_NOTHING && !options->are_widened && computes_half(rewriter, next))
            check_half_operation(&operations, next);
    }

    rounding_define(b, &operations.rounding, options);
    checks_define(&operations.checks);
    rewriter_end(rewriter);
}

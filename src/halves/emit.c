/* Small pieces of SPIR-V that several rewrites make. */
#include "halves/rewriter.h"

#include "number/floats.h"

static Id vector_of(Builder *b, Id scalar, unsigned size)
{
    return size == 1 ? scalar : SPIRV_TYPE(b, SpvOpTypeVector, scalar, size);
}

Id emit_type(Builder *b, Shape shape)
{
    Id scalar = shape.is_float ? SPIRV_TYPE(b, SpvOpTypeFloat, shape.width)
                               : SPIRV_TYPE(b, SpvOpTypeInt, shape.width, shape.is_signed);
    Id column = vector_of(b, scalar, shape.rows);
    return shape.columns == 1 ? column : SPIRV_TYPE(b, SpvOpTypeMatrix, column, shape.columns);
}

Id emit_uint_type(Builder *b, unsigned size)
{
    return vector_of(b, SPIRV_TYPE(b, SpvOpTypeInt, 32, false), size);
}

Id emit_float_type(Builder *b, unsigned size)
{
    return vector_of(b, SPIRV_TYPE(b, SpvOpTypeFloat, 32), size);
}

Id emit_bool_type(Builder *b, unsigned size)
{
    return vector_of(b, SPIRV_TYPE(b, SpvOpTypeBool), size);
}

static Id repeated(Builder *b, Id scalar_type, unsigned size, uint32_t bits)
{
    Id scalar = SPIRV_CONSTANT(b, SpvOpConstant, scalar_type, bits);
    const uint32_t words[] = {SpvOpConstantComposite, vector_of(b, scalar_type, size), scalar, scalar, scalar, scalar};
    return size == 1 ? scalar : spirv_declare(b, true, 0, words, 2 + size);
}

Id emit_uints(Builder *b, unsigned size, uint32_t bits)
{
    return repeated(b, emit_uint_type(b, 1), size, bits);
}

Id emit_floats(Builder *b, unsigned size, double value)
{
    return repeated(b, emit_float_type(b, 1), size, (uint32_t)float_encode(FLOAT_SINGLE, value));
}

Id emit_glsl_set(Builder *b)
{
    return spirv_import(b, "GLSL.std.450");
}

Id emit_resize(Builder *b, Id value, Shape from, unsigned width)
{
    if (from.width == width)
        return value;

    Id type = emit_type(b, shape_with_width(from, width));
    if (from.columns == 1)
        return SPIRV_OP(b, SpvOpFConvert, type, value);

    uint32_t words[2 + 4] = {SpvOpCompositeConstruct, type};
    for (unsigned i = 0; i < from.columns; i++) {
        Id column = SPIRV_OP(b, SpvOpCompositeExtract, emit_type(b, shape_of_column(from)), value, i);
        words[2 + i] = emit_resize(b, column, shape_of_column(from), width);
    }
    return spirv_op(b, words, 2U + from.columns);
}

Id emit_call(Builder *b, Helper *helper, Id result_type, const Id *arguments, uint32_t count)
{
    if (!helper->id) {
        helper->id = spirv_new_id(b);
        map_slot(b->arena, &b->helpers, helper->id)->number = true;
    }

    Words call = {0};
    WORDS_ADD(b, &call, SpvOpFunctionCall, result_type, helper->id);
    spirv_add_words(b, &call, arguments, count);
    return spirv_op(b, call.items, call.count);
}

void emit_function(Builder *b, const Helper *helper, Id result_type, Id *parameters, uint32_t count)
{
    Words type = {0};
    WORDS_ADD(b, &type, SpvOpTypeFunction, result_type);
    spirv_add_words(b, &type, parameters, count);
    Id function_type = spirv_declare(b, false, 0, type.items, type.count);

    SPIRV_DO(b, SpvOpFunction, result_type, helper->id, 0, function_type);
    for (uint32_t i = 0; i < count; i++)
        parameters[i] = SPIRV_OP(b, SpvOpFunctionParameter, parameters[i]);
    spirv_begin_block(b, spirv_new_id(b));
}

Id emit_if(Builder *b, Id condition)
{
    Id arm = spirv_new_id(b), merge = spirv_new_id(b);
    SPIRV_DO(b, SpvOpSelectionMerge, merge, 0);
    SPIRV_DO(b, SpvOpBranchConditional, condition, arm, merge);
    spirv_begin_block(b, arm);
    return merge;
}

void emit_end_if(Builder *b, Id merge)
{
    spirv_branch(b, merge);
    spirv_begin_block(b, merge);
}

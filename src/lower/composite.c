/* Taking parts out of values, and putting vectors together. */
#include "lower/composite.h"

#include "lower/type.h"

Id lower_extract(Lowerer *l, Operand whole, uint32_t index)
{
    if (whole.type->kind == TYPE_SCALAR)
        return whole.id;
    return SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, type_part(whole.type, index)), whole.id, index);
}

Id lower_vector(Lowerer *l, unsigned scalar, const Id *components, unsigned size)
{
    Id type = lower_vector_type(l, lower_working_scalar(l, scalar), size);
    if (size == 1)
        return components[0];

    enum { FIRST_COMPONENT = 2 };
    uint32_t words[FIRST_COMPONENT + MOST_ROWS] = {SpvOpCompositeConstruct, type};
    memcpy(words + FIRST_COMPONENT, components, size * sizeof(Id));
    return spirv_op(l->b, words, FIRST_COMPONENT + size);
}

Id lower_splat(Lowerer *l, Operand value, unsigned size)
{
    if (value.type->kind != TYPE_SCALAR || size <= 1)
        return value.id;

    Id components[MOST_ROWS] = {value.id, value.id, value.id, value.id};
    return lower_vector(l, value.type->scalar, components, size);
}

/* A long vector of one value, which SPV_EXT_replicated_composites can make without knowing the size. */
static Id replicate(Lowerer *l, Id value, Id type)
{
    spirv_require(l->b, SpvCapabilityReplicatedCompositesEXT);
    if (l->b->specializes)
        return SPIRV_CONSTANT(l->b, SpvOpSpecConstantCompositeReplicateEXT, type, value);
    return SPIRV_OP(l->b, SpvOpCompositeConstructReplicateEXT, type, value);
}

Id lower_spread(Lowerer *l, Operand value, const Type *shape)
{
    if (shape->kind != TYPE_LONG_VECTOR || value.type->kind != TYPE_SCALAR)
        return lower_splat(l, value, shape->rows);

    Id type = lower_type(l, type_with_scalar(l->types, shape, (ScalarId)value.type->scalar));
    if (shape->size || !type_is_general_long_vector(shape))
        return replicate(l, value.id, type);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, type);
    for (uint32_t i = 0; i < shape->length; i++)
        PUSH(l, value.id);
    return stack_op(l, start);
}

Id lower_swizzle(Lowerer *l, Operand vector, Swizzle swizzle)
{
    assert(is_scalar_or_vector(vector.type));
    if (vector.type->kind == TYPE_SCALAR)
        return lower_splat(l, vector, swizzle.count);
    if (swizzle.count == 1)
        return lower_extract(l, vector, swizzle.components[0]);

    enum { FIRST_COMPONENT = 4 };
    Id type = lower_vector_type(l, lower_working_scalar(l, vector.type->scalar), swizzle.count);
    uint32_t words[FIRST_COMPONENT + MOST_ROWS] = {SpvOpVectorShuffle, type, vector.id, vector.id};
    for (unsigned i = 0; i < swizzle.count; i++)
        words[FIRST_COMPONENT + i] = swizzle.components[i];
    return spirv_op(l->b, words, FIRST_COMPONENT + (uint32_t)swizzle.count);
}

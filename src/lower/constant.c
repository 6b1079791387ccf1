/* Constants. */
#include "lower/constant.h"

#include "lower/composite.h"
#include "lower/expression.h"
#include "lower/type.h"

struct ConstantState {
    Map aggregates; /* the ids of constant arrays and structs, by aggregate_key */
};

static struct ConstantState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->constant_state);
}

Id lower_uint(Lowerer *l, uint32_t value)
{
    return SPIRV_CONSTANT(l->b, SpvOpConstant, lower_scalar_type(l, SCALAR_UINT), value);
}

Id lower_int(Lowerer *l, int32_t value)
{
    return SPIRV_CONSTANT(l->b, SpvOpConstant, lower_scalar_type(l, SCALAR_INT), (uint32_t)value);
}

void lower_push_literal(Lowerer *l, ScalarId scalar, Value value)
{
    /* SPIR-V wants a narrow signed integer extended by its sign, as a Value already is. */
    bool is_float = scalars[scalar].kind == KIND_FLOAT;
    uint64_t bits = is_float ? value_encode(scalar_number(scalar), value) : value.bits;
    lower_push_bits(l, scalars[scalar].width, bits);
}

static Id scalar_constant(Lowerer *l, ScalarId scalar, Value value)
{
    Id type = lower_scalar_type(l, scalar);
    if (scalar == SCALAR_BOOL)
        return SPIRV_CONSTANT(l->b, value.bits ? SpvOpConstantTrue : SpvOpConstantFalse, type);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpConstant, type);
    lower_push_literal(l, scalar, value);
    return stack_declare(l, true, start);
}

static Id composite_constant(Lowerer *l, const Type *type, const Value *values)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpConstantComposite, lower_type(l, type));
    for (uint32_t i = 0; i < type->length; i++) {
        const Type *part = type_part(type, i);
        PUSH(l, lower_values(l, part, values));
        values += part->components;
    }
    return stack_declare(l, true, start);
}

/* An aggregate's values start at the same address as those of its first part, so the key includes the type's depth. */
static uint64_t aggregate_key(const Type *type, const Value *values)
{
    return (uint64_t)(uintptr_t)values << 8 | type->depth;
}

Id lower_values(Lowerer *l, const Type *type, const Value *values)
{
    if (type->kind == TYPE_SCALAR)
        return scalar_constant(l, lower_working_scalar(l, type->scalar), *values);
    if (!type_is_aggregate(type))
        return composite_constant(l, type, values);

    /* An aggregate may be large and named many times, so it is walked only once. */
    uint64_t key = aggregate_key(type, values);
    Id id = (Id)map_get(&state(l)->aggregates, key).number;
    if (!id) {
        id = composite_constant(l, type, values);
        map_slot(l->arena, &state(l)->aggregates, key)->number = id;
    }
    return id;
}

Id lower_repeated(Lowerer *l, const Type *type, Value value)
{
    if (type->kind == TYPE_LONG_VECTOR)
        return lower_spread(l, (Operand){type->element, lower_values(l, type->element, &value)}, type);

    assert(is_scalar_or_vector(type));
    Value components[MOST_ROWS] = {value, value, value, value};
    return lower_values(l, type, components);
}

Id lower_number(Lowerer *l, const Type *type, int number)
{
    if (type_is_float(type))
        return lower_repeated(l, type, (Value){.real = number});
    return lower_repeated(l, type, value_decode(scalar_number(type->scalar), (uint64_t)number));
}

Id lower_constant(Lowerer *l, const Expr *expr)
{
    Builder *b = l->b;
    bool outer_specializes = b->specializes;
    Location outer_at = b->at;

    b->specializes = true;
    Id id = lower_value(l, expr);

    b->specializes = outer_specializes;
    b->at = outer_at;
    return id;
}

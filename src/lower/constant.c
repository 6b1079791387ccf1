/* Constants and specialization constants. */
#include "lower/debug.h"

/* A narrow integer's word is extended by its sign, as its Value already is. */
static void push_literal(Lowerer *l, ScalarId scalar, Value value)
{
    uint64_t bits = scalars[scalar].kind == KIND_FLOAT ? value_encode(scalar, value) : value.bits;
    PUSH(l, (uint32_t)bits);
    if (scalars[scalar].width == 64)
        PUSH(l, (uint32_t)(bits >> 32));
}

static Id scalar_constant(Lowerer *l, ScalarId scalar, Value value)
{
    Id type = lower_vector_type(l, scalar, 1);
    if (scalar == SCALAR_BOOL)
        return SPIRV_CONSTANT(l->b, value.bits ? SpvOpConstantTrue : SpvOpConstantFalse, type);
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpConstant, type);
    push_literal(l, scalar, value);
    return stack_declare(l, true, start);
}

Id lower_uint(Lowerer *l, uint32_t value)
{
    return SPIRV_CONSTANT(l->b, SpvOpConstant, lower_vector_type(l, SCALAR_UINT, 1), value);
}

Id lower_int(Lowerer *l, int32_t value)
{
    return SPIRV_CONSTANT(l->b, SpvOpConstant, lower_vector_type(l, SCALAR_INT, 1), (uint32_t)value);
}

static Id composite_constant(Lowerer *l, const Type *type, const Value *values)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpConstantComposite, lower_type(l, type));
    for (uint32_t i = 0; i < type->length; values += type_part(type, i++)->components)
        PUSH(l, lower_values(l, type_part(type, i), values));
    return stack_declare(l, true, start);
}

Id lower_values(Lowerer *l, const Type *type, const Value *values)
{
    if (type->kind == TYPE_SCALAR)
        return scalar_constant(l, lower_working_scalar(l, type->scalar), *values);
    if (!type_is_aggregate(type))
        return composite_constant(l, type, values);
    /* An aggregate shares its address with its first part, but not its depth. */
    uint64_t key = (uint64_t)(uintptr_t)values << 8 | type->depth;
    Id id = (Id)map_get(&l->aggregates, key).number;
    if (!id) {
        id = composite_constant(l, type, values);
        map_slot(l->arena, &l->aggregates, key)->number = id;
    }
    return id;
}

Id lower_number(Lowerer *l, const Type *type, int number)
{
    Value value =
        type_is_float(type) ? (Value){.real = number} : value_decode((ScalarId)type->scalar, (uint64_t)number);
    return lower_values(l, type, (Value[]){value, value, value, value});
}

Id lower_constant(Lowerer *l, const Expr *expr)
{
    bool specialized = l->b->specializes;
    Location at = l->b->at;
    l->b->specializes = true;
    Id id = lower_value(l, expr);
    l->b->at = at;
    l->b->specializes = specialized;
    return id;
}

static Id specialization_constant(Lowerer *l, const Symbol *symbol, uint32_t constant_id)
{
    ScalarId scalar = (ScalarId)symbol->type->scalar;
    Value value = symbol->value->values[0];
    uint32_t start = stack_mark(l);
    if (lower_is_widened(l, symbol->type))
        report_error(l->b->diagnostics, symbol->at, "'%N' is a half with a constant_id, which --half=widen cannot keep",
                     symbol->name);
    PUSH(l,
         scalar != SCALAR_BOOL ? SpvOpSpecConstant
         : value.bits          ? SpvOpSpecConstantTrue
                               : SpvOpSpecConstantFalse,
         lower_type(l, symbol->type));
    if (scalar != SCALAR_BOOL)
        push_literal(l, scalar, value);
    Id id =
        spirv_define(l->b, SECTION_GLOBALS, spirv_new_id(l->b), true, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    SPIRV_DECORATE(l->b, id, SpvDecorationSpecId, constant_id);
    return id;
}

void lower_specialization(Lowerer *l, const Symbol *symbol)
{
    const LayoutItem *constant_id = layout_find(symbol->qualifiers.layout, LAYOUT_CONSTANT_ID);
    if (!constant_id && !symbol->is_used)
        return;
    Id bound = spirv_bound(l->b),
       id = constant_id ? specialization_constant(l, symbol, constant_id->value) : lower_constant(l, symbol->value);
    if (symbol->name && id >= bound)
        spirv_name(l->b, id, symbol->name->text);
    l->bindings[symbol->index] = (Binding){.id = id, .class = SPIRV_NONE};
    if (constant_id && symbol->name)
        describe_global(l, symbol);
}

/* Specialization constants. */
#include "lower/specialization.h"

#include "lower/constant.h"
#include "lower/debug/debug.h"
#include "lower/global.h"
#include "lower/memory.h"
#include "lower/rounding.h"

struct SpecializationState {
    VECTOR(const Symbol *) late_constants;
};

static struct SpecializationState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->specialization_state);
}

typedef struct {
    const Lowerer *l;
    bool is_late;
} LateSearch;

/* An ExprVisitor. */
static bool note_late_node(void *context, Expr *expr)
{
    LateSearch *search = context;
    if (expr->kind == EXPR_VARIABLE)
        search->is_late |= search->l->bindings[expr->symbol->index].storage_class == SpvStorageClassPrivate;
    else if (expr->kind == EXPR_CONVERT)
        search->is_late |= expr->type->scalar == SCALAR_HALF;
    return !search->is_late;
}

bool lower_is_late_constant(const Lowerer *l, const Expr *expr)
{
    if (!lower_controls_rounding(l))
        return false;

    LateSearch search = {.l = l};
    expr_walk((Expr *)expr, note_late_node, &search);
    return search.is_late;
}

static void declare_late_constant(Lowerer *l, const Symbol *symbol)
{
    Place variable = lower_private(l, symbol->type);
    l->bindings[symbol->index] = (Binding){.id = variable.base, .storage_class = variable.storage_class};
    if (symbol->name)
        spirv_name(l->b, variable.base, symbol->name->text);

    VECTOR_PUSH(l->arena, state(l)->late_constants, symbol);
}

void lower_assign_late_constants(Lowerer *l)
{
    for (uint32_t i = 0; i < state(l)->late_constants.count; i++) {
        const Symbol *symbol = state(l)->late_constants.items[i];
        place_assign(l, place_of_symbol(l, symbol), symbol->value);
    }
}

/* A constant with layout(constant_id), whose value the application may replace. */
static Id declare_with_id(Lowerer *l, const Symbol *symbol, uint32_t constant_id)
{
    assert(symbol->type->kind == TYPE_SCALAR && expr_is_constant(symbol->value));
    ScalarId scalar = (ScalarId)symbol->type->scalar;
    Value value = symbol->value->values[0];
    Id type = lower_type(l, symbol->type);

    uint32_t start = stack_mark(l);
    if (scalar == SCALAR_BOOL) {
        PUSH(l, value.bits ? SpvOpSpecConstantTrue : SpvOpSpecConstantFalse, type);
    } else {
        PUSH(l, SpvOpSpecConstant, type);
        lower_push_literal(l, scalar, value);
    }
    Id id = stack_declare_distinct(l, true, start);

    SPIRV_DECORATE(l->b, id, SpvDecorationSpecId, constant_id);
    return id;
}

void lower_specialization(Lowerer *l, const Symbol *symbol)
{
    const LayoutItem *constant_id = layout_find(symbol->qualifiers.layout, LAYOUT_CONSTANT_ID);
    if (!constant_id && !symbol->is_used)
        return;
    if (lower_is_late_constant(l, symbol->value)) {
        declare_late_constant(l, symbol);
        return;
    }

    Id first_new = spirv_bound(l->b);
    Id id = constant_id ? declare_with_id(l, symbol, constant_id->value) : lower_constant(l, symbol->value);
    l->bindings[symbol->index] = (Binding){.id = id, .storage_class = SPIRV_NONE};
    if (!symbol->name)
        return;

    /* A computed constant may share its id with an equal one, which keeps its own name. */
    if (id >= first_new)
        spirv_name(l->b, id, symbol->name->text);
    if (constant_id)
        describe_global(l, symbol);
}

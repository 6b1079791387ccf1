/* `precise` (GLSL 4.9) covers every operation whose result reaches a precise variable. A first walk collects what is
 * assigned to each variable. Marking then starts from what is assigned to precise ones, and spreads to all that is
 * assigned to each variable that it meets. Data flow is followed by whole variables, which marks at least as much as
 * the specification asks. */
#include "link/internal.h"

/* A list of the values that are assigned to one variable. */
typedef struct AssignedValue {
    Expr *value;
    const struct AssignedValue *next;
} AssignedValue;

typedef struct {
    Arena *arena;
    Map assigned;             /* lists of AssignedValue, by the variable's index */
    Exprs pending;            /* precise values that have yet to be marked */
    const Function *function; /* that is being collected */
} DataFlow;

/* Collecting */

static bool has_precise_member(const Type *type)
{
    type = type_without_arrays(type);
    if (type->kind != TYPE_STRUCT)
        return false;

    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        if (member->qualifiers.flags & QUALIFIER_PRECISE || has_precise_member(member->type))
            return true;
    }
    return false;
}

/* Records that `value` is stored in something with these flags and this type. `variable` is null if that lies behind a
 * reference. */
static void add_store(DataFlow *flow, const Symbol *variable, uint64_t flags, const Type *type, Expr *value)
{
    if (flags & QUALIFIER_PRECISE || has_precise_member(type)) {
        VECTOR_PUSH(flow->arena, flow->pending, value);
        return;
    }
    if (!variable)
        return;

    MapValue *list = map_slot(flow->arena, &flow->assigned, variable->index);
    AssignedValue item = {.value = value, .next = list->pointer};
    list->pointer = arena_copy(flow->arena, &item, sizeof item);
}

/* The value is the whole assignment, since a compound one is an operation too. */
static bool collect_assignment(void *context, Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN) {
        const Expr *target = expr->operands[0];
        add_store(context, expr_variable(target), expr_qualifiers(target).flags, expr->type, expr);
    }
    return expr->flags & HAS_EFFECTS;
}

static void collect_statement(void *context, Stmt *stmt)
{
    DataFlow *flow = context;
    if (!stmt->value)
        return;

    if (stmt->kind == STMT_DECLARE)
        add_store(flow, stmt->symbol, stmt->symbol->qualifiers.flags, stmt->symbol->type, stmt->value);
    else if (stmt->kind == STMT_RETURN && flow->function->qualifiers.flags & QUALIFIER_PRECISE)
        VECTOR_PUSH(flow->arena, flow->pending, stmt->value);
}

static void collect_function(void *context, const Function *function)
{
    DataFlow *flow = context;
    flow->function = function;
    stmt_walk(function->body, collect_statement, flow);
    stmt_walk_exprs(function->body, collect_assignment, flow);
}

/* Marking */

static void mark_variable(DataFlow *flow, Symbol *variable)
{
    if (variable->feeds_precise)
        return;

    variable->feeds_precise = true;
    for (const AssignedValue *item = map_get(&flow->assigned, variable->index).pointer; item; item = item->next)
        VECTOR_PUSH(flow->arena, flow->pending, item->value);
}

static bool mark_expr(void *context, Expr *expr)
{
    if (expr->flags & IS_PRECISE)
        return false;

    expr->flags |= IS_PRECISE;
    if (expr->kind == EXPR_VARIABLE)
        mark_variable(context, expr->symbol);
    return true;
}

void link_mark_precise(Unit *unit)
{
    DataFlow flow = {.arena = unit->arena};
    link_each_function(unit, collect_function, &flow);

    while (flow.pending.count)
        expr_walk(flow.pending.items[--flow.pending.count], mark_expr, &flow);
}

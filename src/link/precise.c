/* `precise` (GLSL 4.9) covers every operation whose result reaches a precise variable. Data flow is followed by whole
 * variables, which marks at least as much as the specification asks. */
#include "link/link.h"

typedef struct Source {
    Expr *value;
    struct Source *next;
} Source;

typedef struct {
    Arena *arena;
    Map sources; /* what is assigned to each variable, by its index */
    Exprs pending;
    const Function *function;
} Flow;

static void add_source(Flow *flow, const Symbol *variable, bool is_precise, Expr *value)
{
    if (is_precise)
        VECTOR_PUSH(flow->arena, flow->pending, value);
    if (is_precise || !variable)
        return;
    MapValue *slot = map_slot(flow->arena, &flow->sources, variable->index);
    slot->pointer = arena_copy(flow->arena, &(Source){value, slot->pointer}, sizeof(Source));
}

static bool holds_precise(const Type *type)
{
    type = type_without_arrays(type);
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++)
        if (type->structure->members[i].qualifiers.flags & QUALIFIER_PRECISE ||
            holds_precise(type->structure->members[i].type))
            return true;
    return false;
}

static bool collect_assignment(void *context, Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN)
        add_source(context, expr_variable(expr->operands[0]),
                   expr_qualifiers(expr->operands[0]).flags & QUALIFIER_PRECISE || holds_precise(expr->type), expr);
    return expr->flags & HAS_EFFECTS;
}

static void collect_statement(void *context, Stmt *stmt)
{
    Flow *flow = context;
    if (stmt->kind == STMT_DECLARE && stmt->value)
        add_source(flow, stmt->symbol,
                   stmt->symbol->qualifiers.flags & QUALIFIER_PRECISE || holds_precise(stmt->symbol->type),
                   stmt->value);
    else if (stmt->kind == STMT_RETURN && stmt->value)
        add_source(flow, NULL, flow->function->qualifiers.flags & QUALIFIER_PRECISE, stmt->value);
}

static void collect_function(void *context, const Function *function)
{
    ((Flow *)context)->function = function;
    stmt_walk(function->body, collect_statement, context);
    stmt_walk_exprs(function->body, collect_assignment, context);
}

static bool mark(void *context, Expr *expr)
{
    Flow *flow = context;
    if (expr->flags & IS_PRECISE)
        return false;
    expr->flags |= IS_PRECISE;
    if (expr->kind != EXPR_VARIABLE || expr->symbol->feeds_precise)
        return true;
    expr->symbol->feeds_precise = true;
    for (const Source *source = map_get(&flow->sources, expr->symbol->index).pointer; source; source = source->next)
        VECTOR_PUSH(flow->arena, flow->pending, source->value);
    return true;
}

void link_precise(Unit *unit)
{
    Flow flow = {.arena = unit->arena};
    link_each_function(unit, collect_function, &flow);
    while (flow.pending.count)
        expr_walk(flow.pending.items[--flow.pending.count], mark, &flow);
}

/* Following each half that a storage-only shader stores back to where it came from.
 *
 * A half is moved if it goes from a load to a store with no arithmetic on the way. A conversion may flush a subnormal
 * or change a NaN, so a moved half must not be widened, but loaded and stored as it is (src/lower/move.c). Without
 * Float16 a module cannot take a vector of halves apart, so a local whose components are moved separately has to load
 * them separately. This file finds the locals that moved halves pass through, and which of them are taken apart. */
#include "link/internal.h"

/* A value that ends up stored in halves. */
typedef struct {
    const Expr *value;
    bool is_in_parts; /* its vectors are taken apart on the way */
} Move;

typedef struct {
    Arena *arena;
    Map initializers; /* of the locals that hold halves, by their index */
    VECTOR(Move) pending;
    bool is_possible; /* loads and stores alone can make every move so far */
} Tracer;

/* Queues `value` to be traced. */
static void follow(Tracer *tracer, const Expr *value, bool is_in_parts)
{
    if (value && type_holds_half(value->type))
        VECTOR_PUSH(tracer->arena, tracer->pending, (Move){value, is_in_parts});
}

static void trace_local(Tracer *tracer, Symbol *local, bool is_in_parts)
{
    bool is_traced = is_in_parts ? local->is_moved_in_parts : local->is_moved;
    if (is_traced)
        return;

    const Expr *initializer = map_get(&tracer->initializers, local->index).pointer;
    if (!initializer || expr_is_constant(initializer))
        return;

    local->is_moved = true;
    local->is_moved_in_parts = is_in_parts;
    tracer->is_possible &= symbol_can_be_carried(local);
    follow(tracer, initializer, is_in_parts);
}

/* A value that is carried in pieces cannot be indexed at run time. */
static void trace_subscript(Tracer *tracer, const Expr *access, bool is_in_parts)
{
    const Expr *whole = access->operands[0];
    if (expr_is_constant(access->operands[1]))
        follow(tracer, whole, is_in_parts || whole->type->kind == TYPE_VECTOR);
    else
        tracer->is_possible &= expr_is_constant(expr_base(whole));
}

/* Follows a value that lowering has to carry in pieces, which it does only for small ones. */
static void follow_carried(Tracer *tracer, const Expr *value, bool is_in_parts)
{
    tracer->is_possible &= !type_holds_half(value->type) || type_can_be_carried(value->type);
    follow(tracer, value, is_in_parts);
}

static void trace_constructor(Tracer *tracer, const Expr *constructor, bool is_in_parts)
{
    bool splits_operands = is_in_parts || !constructor_has_whole_parts(constructor);
    for (uint32_t i = 0; i < constructor->count; i++)
        follow_carried(tracer, constructor->operands[i], splits_operands);
}

static void trace(Tracer *tracer, Move move)
{
    /* The trail ends where the halves are loaded. */
    const Expr *value = move.value;
    if (expr_has_external_layout(value))
        return;

    switch (value->kind) {
    case EXPR_VARIABLE:
        trace_local(tracer, value->symbol, move.is_in_parts);
        break;
    case EXPR_INDEX:
        trace_subscript(tracer, value, move.is_in_parts);
        break;
    case EXPR_SWIZZLE:
        follow(tracer, value->operands[0], true);
        break;
    case EXPR_MEMBER:
    case EXPR_UNARY:
        follow(tracer, value->operands[0], move.is_in_parts);
        break;
    case EXPR_ASSIGN:
        follow_carried(tracer, value->operands[1], move.is_in_parts);
        break;
    case EXPR_CONSTRUCT:
        trace_constructor(tracer, value, move.is_in_parts);
        break;
    default:
        break;
    }
}

/* A trail starts at each plain assignment to something that has an external layout. */
static bool note_assignment(void *context, Expr *expr)
{
    if (expr->kind == EXPR_ASSIGN && expr->op == OP_NONE) {
        const Expr *target = expr->operands[0];
        if (expr_has_external_layout(target))
            follow(context, expr->operands[1], target->kind == EXPR_SWIZZLE);
    }
    return expr->flags & HAS_EFFECTS;
}

static void note_declaration(void *context, Stmt *stmt)
{
    Tracer *tracer = context;
    if (stmt->kind == STMT_DECLARE && !symbol_is_global(stmt->symbol) && type_holds_half(stmt->symbol->type))
        map_slot(tracer->arena, &tracer->initializers, stmt->symbol->index)->pointer = stmt->value;
}

static void note_function(void *context, const Function *function)
{
    stmt_walk(function->body, note_declaration, context);
    stmt_walk_exprs(function->body, note_assignment, context);
}

bool link_mark_moved_halves(const Unit *unit)
{
    Tracer tracer = {.arena = unit->arena, .is_possible = true};
    link_each_function(unit, note_function, &tracer);

    while (tracer.pending.count)
        trace(&tracer, tracer.pending.items[--tracer.pending.count]);
    return tracer.is_possible;
}

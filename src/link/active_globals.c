/* Which globals are used by code that can run. Only those resources are given bindings of their own.
 *
 * This is stricter than a symbol's `is_live`, and has to agree with glslang, whose numbers applications rely on. So it
 * leaves out what a constant rules out in an `if`, a `?:` or a `switch`, and the initialisers of unused globals. It
 * does not see through && or a loop's condition. */
#include "link/internal.h"

typedef struct {
    Arena *arena;
    bool *is_active;  /* by a symbol's index */
    bool *is_entered; /* by a function's index */
    Map initializers; /* of the globals that are assigned at run time, by their indices */

    /* What has been found and not yet walked. A chain of calls may be too long to recurse on. */
    VECTOR(Stmt *) bodies;
    Exprs values;
} Search;

static void note_global(Search *search, const Symbol *global)
{
    if (search->is_active[global->index])
        return;

    search->is_active[global->index] = true;
    Expr *initializer = map_get(&search->initializers, global->index).pointer;
    if (initializer)
        VECTOR_PUSH(search->arena, search->values, initializer);
}

static void note_function(Search *search, const Function *function)
{
    if (search->is_entered[function->index])
        return;

    search->is_entered[function->index] = true;
    VECTOR_PUSH(search->arena, search->bodies, function->body);
}

/* An ExprVisitor. */
static bool note_expr(void *context, Expr *expr)
{
    Search *search = context;
    if (expr->kind == EXPR_SELECT && expr_is_constant(expr->operands[0])) {
        VECTOR_PUSH(search->arena, search->values, expr->operands[expr->operands[0]->values[0].bits ? 1 : 2]);
        return false;
    }

    if (expr->kind == EXPR_VARIABLE && symbol_is_global(expr->symbol))
        note_global(search, expr->symbol);
    else if (expr->kind == EXPR_CALL || expr->kind == EXPR_FUNCTION)
        note_function(search, expr->function);
    return true;
}

static void walk_list(Search *search, Stmt *list, bool ends_at_break);

/* The label at which a switch on a constant starts, or null. */
static Stmt *chosen_label(const Stmt *choice)
{
    Stmt *default_label = NULL;
    for (Stmt *stmt = choice->body; stmt; stmt = stmt->next) {
        if (stmt->kind == STMT_CASE && !stmt->value)
            default_label = stmt;
        else if (stmt->kind == STMT_CASE && stmt->value->values[0].bits == choice->value->values[0].bits)
            return stmt;
    }
    return default_label;
}

/* Returns the statement's `otherwise`, unless that cannot run. */
static Stmt *walk_statement(Search *search, const Stmt *stmt)
{
    bool is_decided = stmt->value && expr_is_constant(stmt->value);
    if (stmt->kind == STMT_SWITCH && is_decided) {
        walk_list(search, chosen_label(stmt), true);
        return NULL;
    }
    if (stmt->kind == STMT_IF && is_decided) {
        if (!stmt->value->values[0].bits)
            return stmt->otherwise;
        walk_list(search, stmt->body, false);
        return NULL;
    }

    expr_walk(stmt->value, note_expr, search);
    if (stmt->kind == STMT_LOOP)
        expr_walk(stmt->step, note_expr, search);
    walk_list(search, stmt->body, false);
    return stmt->otherwise;
}

static void walk_list(Search *search, Stmt *list, bool ends_at_break)
{
    for (; list && !(ends_at_break && list->kind == STMT_BREAK); list = list->next)
        for (const Stmt *stmt = list; stmt;)
            stmt = walk_statement(search, stmt);
}

/* A StmtVisitor. */
static void note_initializer(void *context, Stmt *stmt)
{
    Search *search = context;
    if (stmt->kind == STMT_DECLARE)
        map_slot(search->arena, &search->initializers, stmt->symbol->index)->pointer = stmt->value;
}

const bool *link_find_active_globals(const Unit *unit)
{
    Search search = {.arena = unit->arena,
                     .is_active = ARENA_ARRAY(unit->arena, bool, unit->symbol_count + 1),
                     .is_entered = ARENA_ARRAY(unit->arena, bool, unit->functions.count)};
    stmt_walk(unit->initializer.body, note_initializer, &search);
    note_function(&search, unit->entry);

    while (search.bodies.count || search.values.count) {
        if (search.bodies.count)
            walk_list(&search, search.bodies.items[--search.bodies.count], false);
        else
            expr_walk(search.values.items[--search.values.count], note_expr, &search);
    }
    return search.is_active;
}

/* How an expression is used is decided by its parent, and handed down the walk. */
#include "link/uses.h"

#include "link/internal.h"

static unsigned use_of_passing(Passing passing)
{
    static const uint8_t uses[] = {[PASS_IN] = USE_READ,
                                   [PASS_CONST] = USE_READ,
                                   [PASS_OUT] = USE_WRITTEN,
                                   [PASS_INOUT] = USE_READ | USE_WRITTEN,
                                   [PASS_REF] = USE_NAMED};
    return uses[passing];
}

static unsigned use_of_operand(const Expr *expr, uint32_t index)
{
    if (expr->kind == EXPR_CALL)
        return use_of_passing(symbol_passing(expr->function->parameters.items[index]));
    if (expr->kind == EXPR_BUILTIN)
        return use_of_passing(builtin_passing(expr, index));
    if (index > 0)
        return USE_READ;
    if (expr->kind == EXPR_ASSIGN)
        return expr->op == OP_NONE ? USE_WRITTEN : USE_READ | USE_WRITTEN;

    bool picks_part = expr_is_access(expr) && !expr_is_dereference(expr);
    return picks_part || expr->kind == EXPR_LENGTH ? USE_NAMED : USE_READ;
}

/* The first operand is followed by a loop, since a + b + c + ... may be very long. */
static void walk_expr(const UseWalk *walk, const Expr *expr, unsigned use)
{
    while (expr) {
        bool is_pure_read = !(use & USE_WRITTEN) && !(expr->flags & HAS_EFFECTS);
        if (is_pure_read && walk->skips_pure_reads)
            return;

        walk->visit(walk->context, expr, use);
        if (expr->count == 0)
            return;

        for (uint32_t i = 1; i < expr->count; i++)
            walk_expr(walk, expr->operands[i], use_of_operand(expr, i));
        use = use_of_operand(expr, 0);
        expr = expr->operands[0];
    }
}

static bool ends_block(const Stmt *stmt)
{
    return stmt->kind == STMT_BREAK || stmt->kind == STMT_CONTINUE || stmt->kind == STMT_RETURN;
}

static void walk_statements(const UseWalk *walk, const Stmt *list);

/* Walks one statement of a list, with its chain of `else`. */
static void walk_statement(const UseWalk *walk, const Stmt *stmt)
{
    for (; stmt; stmt = stmt->otherwise) {
        walk_expr(walk, stmt->value, USE_READ);
        if (stmt->kind == STMT_LOOP)
            walk_expr(walk, stmt->step, USE_READ);
        walk_statements(walk, stmt->body);
    }
}

/* What follows a jump is not lowered, until the next case label. */
static void walk_statements(const UseWalk *walk, const Stmt *list)
{
    bool is_reached = true;
    for (const Stmt *stmt = list; stmt; stmt = stmt->next) {
        if (stmt->kind == STMT_CASE)
            is_reached = true;
        if (is_reached)
            walk_statement(walk, stmt);
        if (ends_block(stmt))
            is_reached = false;
    }
}

static void walk_function(void *walk, const Function *function)
{
    walk_statements(walk, function->body);
}

void link_walk_uses(const Unit *unit, const UseWalk *walk)
{
    link_each_function(unit, walk_function, (void *)walk);
}

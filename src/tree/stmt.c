#include "tree/stmt.h"

void stmt_walk(Stmt *list, StmtVisitor *visit, void *context)
{
    for (; list; list = list->next) {
        visit(context, list);
        stmt_walk(list->body, visit, context);
        stmt_walk(list->otherwise, visit, context);
    }
}

typedef struct {
    ExprVisitor *visit;
    void *context;
} ExprWalk;

static void walk_own_exprs(void *context, Stmt *stmt)
{
    const ExprWalk *walk = context;
    expr_walk(stmt->value, walk->visit, walk->context);
    if (stmt->kind == STMT_LOOP)
        expr_walk(stmt->step, walk->visit, walk->context);
}

void stmt_walk_exprs(Stmt *list, ExprVisitor *visit, void *context)
{
    stmt_walk(list, walk_own_exprs, &(ExprWalk){visit, context});
}

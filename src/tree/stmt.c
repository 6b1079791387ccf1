/* Walks over statements. */
#include "tree/stmt.h"

void stmt_walk(Stmt *list, StmtVisitor *visit, void *context)
{
    for (; list; list = list->next) {
        for (Stmt *stmt = list; stmt; stmt = stmt->otherwise) {
            visit(context, stmt);
            stmt_walk(stmt->body, visit, context);
        }
    }
}

typedef struct {
    ExprVisitor *visit;
    void *context;
} ExprWalk;

/* Walks the expressions of one statement, without those of the statements in it. */
static void walk_own_exprs(void *context, Stmt *stmt)
{
    const ExprWalk *walk = context;
    expr_walk(stmt->value, walk->visit, walk->context);
    if (stmt->kind == STMT_LOOP)
        expr_walk(stmt->step, walk->visit, walk->context);
}

void stmt_walk_exprs(Stmt *list, ExprVisitor *visit, void *context)
{
    ExprWalk walk = {.visit = visit, .context = context};
    stmt_walk(list, walk_own_exprs, &walk);
}

/* Making statements, and lists of them. Declarations need these, as each initialiser becomes a statement. */
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/expression/expression.h"

Stmt *stmt_new(Checker *c, Stmt stmt)
{
    unsuffixed_report_range(c);

    for (const Stmt *inner = stmt.body; inner; inner = inner->next)
        stmt.depth = (uint16_t)MAX(stmt.depth, inner->depth + 1);

    /* Every walk follows a chain of `else if` in a loop, so the chain adds no depth. */
    if (stmt.otherwise) {
        int levels = stmt.otherwise->kind == STMT_IF ? 0 : 1;
        stmt.depth = (uint16_t)MAX(stmt.depth, stmt.otherwise->depth + levels);
    }
    enforce_limit(c->diagnostics, stmt.at, stmt.depth, LIMIT_NESTING, "levels of nested statements");

    return arena_copy(c->arena, &stmt, sizeof stmt);
}

Stmt *stmt_append(Stmt *list, Stmt *stmt)
{
    if (!stmt)
        return list;

    stmt->next = list;
    return stmt;
}

Stmt *stmt_reverse(Stmt *list)
{
    Stmt *reversed = NULL;
    while (list) {
        Stmt *next = list->next;
        reversed = stmt_append(reversed, list);
        list = next;
    }
    return reversed;
}

Stmt *stmt_group(Checker *c, Location at, Stmt *list)
{
    return stmt_new(c, (Stmt){.kind = STMT_BLOCK, .at = at, .body = stmt_reverse(list)});
}

Stmt *stmt_declare(Checker *c, Symbol *variable, Expr *value)
{
    return stmt_new(c, (Stmt){.kind = STMT_DECLARE, .at = variable->at, .symbol = variable, .value = value});
}

/* Checking statements (GLSL 6).
 *
 * Null is the empty statement. A parameter named `list` is a list of statements with the last one first. One named
 * `scope` is what scope_open returned for the statement's scope, which the function closes. */
#ifndef DEMI_CHECK_STATEMENT_STATEMENT_H
#define DEMI_CHECK_STATEMENT_STATEMENT_H

#include "check/qualifier/qualifier.h"

/* statement.c */

Stmt *stmt_block(Checker *c, Location at, uint32_t scope, Stmt *list);

/* `expr` is null for a lone semicolon. */
Stmt *stmt_expression(Checker *c, Expr *expr);

/* The condition of an if or a loop. The result only carries it to stmt_if or stmt_loop: its `value` is what is tested,
 * and its `otherwise` is the declaration in a condition such as `while (bool more = next())`. */
Stmt *stmt_condition(Checker *c, Expr *expr);
Stmt *stmt_declared_condition(Checker *c, Head *head, Location at, Name *name, Expr *initializer);

Stmt *stmt_if(Checker *c, Location at, Stmt *condition, Stmt *body, Stmt *otherwise);

/* A for or a while. `start`, `condition` and `step` may be null. With a `start`, the result is a block of that
 * statement and the loop. */
Stmt *stmt_loop(Checker *c, Location at, uint32_t scope, Stmt *start, Stmt *condition, Expr *step, Stmt *body);
Stmt *stmt_do(Checker *c, Location at, uint32_t scope, Stmt *body, Expr *condition);

/* `value` may be null. */
Stmt *stmt_return(Checker *c, Location at, Expr *value);

/* A statement that is one keyword, such as break or discard. */
Stmt *stmt_jump(Checker *c, Location at, StmtKind kind);

/* switch.c, in the order in which the grammar calls them */

Stmt *switch_begin(Checker *c, Location at, Expr *value);

/* Makes the scope that has just been opened the switch's body. */
void switch_enter(Checker *c, Stmt *stmt);

/* `value` is null for the default label. */
Stmt *stmt_case(Checker *c, Location at, Expr *value);

/* A lone semicolon. It is null, unless it follows a label, which needs some statement after it. */
Stmt *stmt_empty(Checker *c);

Stmt *switch_end(Checker *c, Stmt *stmt, uint32_t scope, Stmt *list);

#endif

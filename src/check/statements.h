/* Checking statements. A list is built in reverse, and null is the empty statement. `scope` is what scope_open gave. */
#ifndef DEMI_CHECK_STATEMENTS_H
#define DEMI_CHECK_STATEMENTS_H

#include "check/declarations.h"

/* statement.c */
Stmt *stmt_new(Checker *c, Stmt stmt);
Stmt *stmt_append(Stmt *list, Stmt *stmt);
Stmt *stmt_reverse(Stmt *list);
Stmt *stmt_group(Checker *c, Location at, Stmt *list);
Stmt *stmt_block(Checker *c, Location at, uint32_t scope, Stmt *list);
Stmt *stmt_declare(Checker *c, Symbol *variable, Expr *value);
Stmt *stmt_expression(Checker *c, Expr *expr);
Stmt *stmt_condition(Checker *c, Expr *expr);
Stmt *stmt_declared_condition(Checker *c, Head *head, Location at, Name *name, Expr *initializer);
Stmt *stmt_if(Checker *c, Location at, Stmt *condition, Stmt *body, Stmt *otherwise);
Stmt *stmt_loop(Checker *c, Location at, uint32_t scope, Stmt *start, Stmt *condition, Expr *step, Stmt *body);
Stmt *stmt_do(Checker *c, Location at, uint32_t scope, Stmt *body, Expr *condition);
Stmt *stmt_return(Checker *c, Location at, Expr *value);
Stmt *stmt_jump(Checker *c, Location at, StmtKind kind);

/* switch.c */
Stmt *switch_begin(Checker *c, Location at, Expr *value);
void switch_enter(Checker *c, Stmt *stmt);
Stmt *switch_end(Checker *c, Stmt *stmt, uint32_t scope, Stmt *list);
Stmt *stmt_case(Checker *c, Location at, Expr *value);

/* attribute.c */
Attribute *attribute_parse(Checker *c, Location at, const Name *name, Expr *argument);
Attribute *attribute_join(Attribute *list, Attribute *attribute);
Stmt *stmt_with_attributes(Checker *c, Stmt *stmt, const Attribute *attributes);
void check_inlining(Checker *c, const Attribute *attributes, const Attribute *others);
Function *function_with_attributes(Checker *c, Function *function, Attribute *attributes);

#endif

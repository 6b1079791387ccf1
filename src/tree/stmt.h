/* Statements. Those of a block are linked through `next`. */
#ifndef DEMI_TREE_STMT_H
#define DEMI_TREE_STMT_H

#include "tree/expr.h"

typedef enum {
    STMT_EXPRESSION,
    STMT_DECLARE, /* `symbol`, with the initialiser `value` if it has one */
    STMT_BLOCK,
    STMT_IF,
    STMT_LOOP, /* `otherwise` declares what the condition tests, if it is a declaration */
    STMT_DO,
    STMT_SWITCH, /* its cases are statements of its body */
    STMT_CASE,   /* `value` is null for the default */
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_RETURN,
    STMT_DISCARD,
    STMT_DEMOTE,
    STMT_TERMINATE_INVOCATION,
    STMT_TERMINATE_RAY,
    STMT_IGNORE_INTERSECTION,
} StmtKind;

typedef struct Stmt {
    uint8_t kind;
    uint16_t depth;
    Location at;
    struct Stmt *next;
    Expr *value; /* or the condition, which a loop may lack */
    union {
        Symbol *symbol;
        Expr *step;
    };
    struct Stmt *body;      /* a list, which may be empty */
    struct Stmt *otherwise; /* one statement, or none */
    const Attribute *attributes;
} Stmt;

/* Calls `visit` on each statement of a list and all that they contain. */
typedef void StmtVisitor(void *context, Stmt *stmt);
void stmt_walk(Stmt *list, StmtVisitor *visit, void *context);

/* Walks every expression of a list of statements. */
void stmt_walk_exprs(Stmt *list, ExprVisitor *visit, void *context);

#endif

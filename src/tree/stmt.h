/* Statements. Those of a block are linked through `next`. A chain of `else if` is linked through `otherwise`, and may
 * be long, so a walk follows it with a loop. */
#ifndef DEMI_TREE_STMT_H
#define DEMI_TREE_STMT_H

#include "tree/expr.h"

typedef enum {
    STMT_EXPRESSION,
    STMT_DECLARE, /* `symbol`, with the initialiser `value` if it has one */
    STMT_BLOCK,
    STMT_IF,   /* `otherwise` is its else */
    STMT_LOOP, /* `for` and `while`, with `step`; if the condition declares a variable, `otherwise` is that declaration
                */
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
    uint16_t depth; /* of the statements nested in it */
    Location at;
    struct Stmt *next;
    Expr *value; /* its expression, initialiser, condition or label; may be null */
    union {
        Symbol *symbol;
        Expr *step;
    };
    struct Stmt *body;      /* a list, which may be empty */
    struct Stmt *otherwise; /* one statement, or none */
    const Attribute *attributes;
} Stmt;

/* Calls `visit` on each statement of a list, and on all those nested in them, in the order of the source. */
typedef void StmtVisitor(void *context, Stmt *stmt);
void stmt_walk(Stmt *list, StmtVisitor *visit, void *context);

/* Calls expr_walk on each expression of those statements. */
void stmt_walk_exprs(Stmt *list, ExprVisitor *visit, void *context);

#endif

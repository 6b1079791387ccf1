/* Finding what a name means where it is used: a variable, a type, or one overload of a function. */
#ifndef DEMI_CHECK_LOOKUP_LOOKUP_H
#define DEMI_CHECK_LOOKUP_LOOKUP_H

#include "check/checker.h"

/* name.c. Neither reports a name that it does not find: it returns an EXPR_NAME, which a call may still take as a
 * function's name, and which any other use reports. */

/* A name where only a type can stand. */
Expr *type_expr_name(Checker *c, Location at, Name *name);

/* A name in an expression, which may be a variable's or a type's. */
Expr *expr_name(Checker *c, Location at, Name *name);

/* call.c */

/* `callee(...)`: a constructor, a function call or .length(). The arguments start at `list` on the checker's stack. */
Expr *expr_call(Checker *c, Location at, Expr *callee, uint32_t list);

/* candidate.c */

/* Whether a built-in function has this name and these parameters, and the shader has not yet declared its own. */
bool overload_is_builtin(Checker *c, const Function *signature);

/* Whether any built-in function has this name in this shader. */
bool overload_has_builtin(Checker *c, const Name *name);

#endif

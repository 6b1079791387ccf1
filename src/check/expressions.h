/* Checking expressions. Arguments named `list` are where a list starts on the checker's stack. */
#ifndef DEMI_CHECK_EXPRESSIONS_H
#define DEMI_CHECK_EXPRESSIONS_H

#include "check/checker.h"

static inline bool expr_is_error(const Expr *expr)
{
    return type_is_error(expr->type);
}

/* literal.c */
Expr *expr_number(Checker *c, Location at, const Name *spelling);
Expr *expr_boolean(Checker *c, Location at, const Keyword *keyword);
Expr *expr_string(Checker *c, Location at, const Name *spelling);
Expr *expr_scalar(Checker *c, Location at, ScalarId scalar, Value value);

/* value.c */
Expr *expr_name(Checker *c, Location at, Name *name);
Expr *expr_of_symbol(Checker *c, Location at, Symbol *symbol);
Expr *expr_parenthesized(Checker *c, Expr *expr);
/* As in nonuniformEXT(value). */
Expr *expr_qualified(Checker *c, Location at, const Keyword *keyword, Expr *value);

/* Reports a type, function name or list where a value belongs. */
Expr *expr_operand(Checker *c, Expr *expr);

/* The same for a value that is read. */
Expr *expr_value(Checker *c, Expr *expr);
bool expr_is_writeonly(const Expr *expr);

/* Reports what may not be assigned, and notes that the rest is. */
bool expr_check_writable(Checker *c, Location at, const Expr *expr);

/* Reports a value that is not an integer constant, calling it `what`. A specialization constant gives its default. */
bool expr_constant_integer(Checker *c, Expr *expr, const char *what, int64_t *result);

/* convert.c */
bool scalar_converts(Checker *c, ScalarId from, ScalarId to);
bool type_converts(Checker *c, const Type *from, const Type *to);
Expr *expr_convert(Checker *c, Expr *value, const Type *wanted);

/* The same shape with other components, whether or not that is implicit. */
Expr *expr_convert_scalars(Checker *c, Expr *value, ScalarId scalar, unsigned flags);

/* Reports small scalars in `type` that the enabled extensions only allow to be stored. */
bool require_arithmetic(Checker *c, Location at, const Type *type);

/* Follows an error that `value` is no `wanted` with how to write it as one. */
void suggest_literal(Checker *c, const Expr *value, ScalarId wanted);

/* operator.c */
Expr *expr_unary(Checker *c, Location at, Operator op, Expr *operand);
Expr *expr_binary(Checker *c, Location at, Operator op, Expr *left, Expr *right);
Expr *expr_comma(Checker *c, Location at, Expr *left, Expr *right);
Expr *expr_select(Checker *c, Location at, Expr *condition, Expr *if_true, Expr *if_false);
Expr *expr_condition(Checker *c, Expr *value);

/* Converts the operands as the operator asks, and returns its result's type; null after an error. */
const Type *operator_type(Checker *c, Location at, Operator op, Expr **left, Expr **right);

/* assign.c */
Expr *expr_assign(Checker *c, Location at, Operator op, Expr *target, Expr *value);
Expr *expr_increment(Checker *c, Location at, Operator op, Expr *target, unsigned flags);

/* Reports a type whose values may not be assigned, compared or chosen between as a whole. */
bool require_copyable(Checker *c, Location at, const Type *type);

/* access.c */
Expr *expr_subscript(Checker *c, Location at, Expr *base, Expr *index);
Expr *expr_field(Checker *c, Location at, Expr *base, Name *name);
Expr *expr_member(Checker *c, Location at, Expr *base, uint32_t index);
Expr *expr_length(Checker *c, Location at, Expr *base);

/* cooperative_rules.c: only a matrix of the same scope and size converts, and only an accumulator changes its use. */
bool cooperative_converts(Checker *c, Location at, const Type *from, const Type *to);

/* construct.c */
Expr *expr_construct(Checker *c, Location at, const Type *type, Exprs arguments);
Expr *expr_list(Checker *c, Location at, uint32_t list);

/* Makes an initialiser, which may be a list, a value of `type`. Sizes that `type` lacks come from the initialiser. */
Expr *expr_initializer(Checker *c, const Type *type, Expr *initializer);

/* call.c */
Expr *expr_call(Checker *c, Location at, Expr *callee, uint32_t list);

/* builtin_rules.c: what a signature cannot say. */
bool builtin_check_call(Checker *c, Expr *call);

/* fold.c */

/* Finishes a new node: folds it if its operands are constants, or notes that it can be specialized. */
Expr *fold(Checker *c, Expr *expr);

/* The constant that a specialization-constant expression is if nothing is specialized. */
Expr *fold_default(Checker *c, Expr *expr);

/* Rounds or wraps a result to its type. */
Value value_fit(ScalarId scalar, Value value);
bool value_compare(Operator op, ScalarId scalar, Value a, Value b);

/* fold_builtin.c: fills in the result, or returns false if the function is not folded. */
bool fold_builtin(const Expr *call, Value *result);

#endif

/* What the files of this folder share, and no other folder calls. */
#ifndef DEMI_CHECK_EXPRESSION_INTERNAL_H
#define DEMI_CHECK_EXPRESSION_INTERNAL_H

#include "check/expression/expression.h"

static inline bool type_is_integer_scalar(const Type *type)
{
    return type->kind == TYPE_SCALAR && type_is_integer(type);
}

/* Whether it names a variable that has a constant_id, as opposed to being computed from such variables. */
static inline bool expr_has_constant_id(const Expr *expr)
{
    return expr->kind == EXPR_VARIABLE && layout_find(expr->symbol->qualifiers.layout, LAYOUT_CONSTANT_ID);
}

/* Whether it names the built-in variable with this BuiltIn decoration. */
static inline bool expr_is_builtin_variable(const Expr *expr, uint32_t builtin)
{
    return expr->kind == EXPR_VARIABLE && expr->symbol->builtin && expr->symbol->builtin->builtin == builtin;
}

/* Ends the compilation if a new node is too deep for the recursive walks of later phases. */
static inline void expr_check_depth(Checker *c, const Expr *expr)
{
    enforce_limit(c->diagnostics, expr->at, expr->depth, LIMIT_NESTING, "levels of nested expressions");
}

/* literal.c */

/* Warns of a float literal that is neither zero nor infinite as written, but is in its type. */
void literal_warn_of_range(Checker *c, const Expr *literal, const Name *spelling);

/* convert.c */

/* Whether the scalars are the same, or an implicit conversion turns the one into the other. */
bool scalar_converts(Checker *c, ScalarId from, ScalarId to);

/* operator.c */

/* Converts a binary operator's operands in place, and returns its result's type. Returns null after an error. */
const Type *operator_type(Checker *c, Location at, Operator op, Expr **left, Expr **right);

/* assign.c */

/* Reports a type whose values may not be assigned, compared or chosen between as a whole. */
bool require_copyable(Checker *c, Location at, const Type *type);

/* Reports an array that a specialization constant sizes, in a value that is assigned or initialises (GLSL 4.11). */
bool require_fixed_size(Checker *c, Location at, const Type *type);

/* field.c */

/* The member with this index of a struct, a block, or the block that a reference points to. */
Expr *expr_member(Checker *c, Location at, Expr *base, uint32_t index);

/* lifted.c */

/* If the access reaches a lifted sampler, returns a use of that sampler's variable. Otherwise returns the access. */
Expr *lift_access(Checker *c, Expr *access);

/* fold.c: the operation that a constant was folded from, in a shader that can compute in halves; otherwise null. */
const Expr *fold_origin(Checker *c, const Expr *constant);

/* half_hints.c: warns if an operation on constants gives zero or infinity only because its float type is narrow. */
void check_folded_range(Checker *c, const Expr *operation, const Value *values, const Value *in_double);

/* generic_type.c */

/* The T of a type that is written as name<T, N>. SCALAR_NONE after an error. */
ScalarId generic_scalar_argument(Checker *c, Location at, OpaqueId id, Exprs arguments);

/* long_vector.c */

/* vector<T, N> or coopvecNV<T, N>, from the arguments in its brackets. */
const Type *long_vector_type(Checker *c, Location at, OpaqueId id, Exprs arguments);

/* Whether a built-in function of scalars and vectors takes this long vector too. */
bool long_vector_suits(const Type *vector, const BuiltinFunction *row);

#endif

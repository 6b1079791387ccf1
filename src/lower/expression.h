/* Expressions as values. Operands are evaluated from left to right. */
#ifndef DEMI_LOWER_EXPRESSION_H
#define DEMI_LOWER_EXPRESSION_H

#include "lower/context.h"

/* The value is in the plain form. An expression of type void may give 0. */
Id lower_value(Lowerer *l, const Expr *expr);

/* The same with its type. */
static inline Operand lower_operand(Lowerer *l, const Expr *expr)
{
    return (Operand){expr->type, lower_value(l, expr)};
}

/* Evaluates an expression whose value is not used. */
void lower_effects(Lowerer *l, const Expr *expr);

#endif

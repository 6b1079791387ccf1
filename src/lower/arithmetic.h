/* Operators, applied to operands that have been evaluated already. */
#ifndef DEMI_LOWER_ARITHMETIC_H
#define DEMI_LOWER_ARITHMETIC_H

#include "lower/context.h"

/* `expr` is an EXPR_UNARY. */
Id lower_unary(Lowerer *l, const Expr *expr, Id operand);

/* `expr` is a binary operation, or a compound assignment whose operation this is. */
Id lower_binary(Lowerer *l, const Expr *expr, Operand left, Operand right);

/* Decorates `id`, an instruction of `expr`, with NoContraction if it is arithmetic that reaches a precise variable. */
void lower_keep_precise(Lowerer *l, const Expr *expr, Id id);

#endif

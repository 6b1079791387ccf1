/* Constants. Each is declared once, and shared by all its uses. */
#ifndef DEMI_LOWER_CONSTANT_H
#define DEMI_LOWER_CONSTANT_H

#include "lower/context.h"

Id lower_uint(Lowerer *l, uint32_t value);
Id lower_int(Lowerer *l, int32_t value);

/* A constant of any type, from its components in order. An array or struct is remembered by the address of `values`,
 * which must therefore last as long as the unit. */
Id lower_values(Lowerer *l, const Type *type, const Value *values);

/* A scalar or vector with this value, or this number, in each component. */
Id lower_repeated(Lowerer *l, const Type *type, Value value);
Id lower_number(Lowerer *l, const Type *type, int number);

/* A constant, a specialization constant or an expression of them, as a declaration outside any function. */
Id lower_constant(Lowerer *l, const Expr *expr);

/* Pushes a number as OpConstant takes it. */
void lower_push_literal(Lowerer *l, ScalarId scalar, Value value);

/* Pushes a literal number of this width: one word, or for 64 bits the low word and then the high one. */
static inline void lower_push_bits(Lowerer *l, unsigned width, uint64_t bits)
{
    PUSH(l, (uint32_t)bits);
    if (width == 64)
        PUSH(l, (uint32_t)(bits >> 32));
}

#endif

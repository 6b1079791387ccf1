/* Constructors (GLSL 4.60 section 5.4). */
#ifndef DEMI_LOWER_CONSTRUCT_H
#define DEMI_LOWER_CONSTRUCT_H

#include "lower/context.h"

/* The checker has converted the operands to the result's scalar, so this only rearranges components. */
Id lower_construct(Lowerer *l, const Expr *expr);

#endif

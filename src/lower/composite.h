/* Taking parts out of values, and putting vectors together. */
#ifndef DEMI_LOWER_COMPOSITE_H
#define DEMI_LOWER_COMPOSITE_H

#include "lower/context.h"

/* A member, element, column or component. A scalar is its own only component. */
Id lower_extract(Lowerer *l, Operand whole, uint32_t index);

/* The same with its type, of a value that is not a scalar. */
static inline Operand lower_part(Lowerer *l, Operand whole, uint32_t index)
{
    return (Operand){type_part(whole.type, index), lower_extract(l, whole, index)};
}

/* `vector` may also be a scalar, which is repeated. */
Id lower_swizzle(Lowerer *l, Operand vector, Swizzle swizzle);

/* Repeats a scalar to fill a vector. Any other value is returned as it is. */
Id lower_splat(Lowerer *l, Operand value, unsigned size);

/* The same, to the size of `shape`, which may be a long vector. */
Id lower_spread(Lowerer *l, Operand value, const Type *shape);

/* A vector from its components, whose GLSL scalar is `scalar`. A size of 1 gives the component itself. */
Id lower_vector(Lowerer *l, unsigned scalar, const Id *components, unsigned size);

#endif

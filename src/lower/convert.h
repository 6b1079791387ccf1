/* Conversions from one scalar to another, and between references and addresses. */
#ifndef DEMI_LOWER_CONVERT_H
#define DEMI_LOWER_CONVERT_H

#include "lower/context.h"

/* Converts a value to a type of the same shape; or a reference to or from its address, or to another reference. */
Id lower_convert(Lowerer *l, Operand from, const Type *to);

/* Changes the width or sign of a vector of `size` integers, or the width of floats. The two scalars are taken as they
 * are, even if they are widened ones. */
Id lower_resize(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size);

/* The uint64_t that GL_ARB_shader_ballot has for a subgroup mask, from the uvec4 that SPIR-V has. */
Id lower_mask_as_number(Lowerer *l, Id mask);

#endif

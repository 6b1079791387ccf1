/* The rules that rows of builtins/functions name with `check`.
 *
 * A rule gets an EXPR_BUILTIN whose arguments already fit the row's signature. It reports the first thing that is wrong
 * with the call, and returns whether nothing is. It may also adjust the call's operands or type. */
#ifndef DEMI_CHECK_BUILTIN_CALL_RULES_H
#define DEMI_CHECK_BUILTIN_CALL_RULES_H

#include "check/checker.h"

typedef bool BuiltinRule(Checker *c, Expr *call);

/* The name of the function that is called, for messages. */
static inline const char *builtin_call_name(const Expr *call)
{
    return known_text(call->builtin->known);
}

/* texture_rules.c */
BuiltinRule check_samplerless, check_texture, check_gather, check_footprint, check_image;

/* memory_rules.c */
BuiltinRule check_atomic, check_barrier, check_arrival, check_wait;

/* What atomics on images share with those on buffers: the type of the data, the scope and the semantics. */
BuiltinRule check_atomic_operands;

/* cooperative_rules.c */
BuiltinRule check_matrix_memory, check_matrix_product, check_reduction, check_transpose, check_per_element;
BuiltinRule check_saturation, check_new_tensor, check_tensor;

/* vector_rules.c */
BuiltinRule check_vector_memory, check_vector_buffers, check_vector_product, check_outer_product;

/* tensor_rules.c */
BuiltinRule check_tensor_access, check_tensor_size;

/* array_rules.c */
BuiltinRule check_array_cast, check_subarray, check_matrix_line;

#endif

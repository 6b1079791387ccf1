/* The rules that rows name with `check`. Each reports what is wrong with a call, and may adjust its operands. */
#ifndef DEMI_CHECK_BUILTIN_RULES_H
#define DEMI_CHECK_BUILTIN_RULES_H

#include "check/expressions.h"

typedef bool BuiltinRule(Checker *c, Expr *call);

/* extension_rules.c */
BuiltinRule check_subgroup, check_barrier, check_arrival, check_wait, check_atomic_operands, check_committed;

/* cooperative_rules.c */
BuiltinRule check_matrix_memory, check_matrix_product, check_reduction, check_transpose, check_per_element;
BuiltinRule check_saturation, check_new_tensor, check_tensor;

#endif

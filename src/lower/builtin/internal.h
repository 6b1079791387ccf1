/* What the files of this folder share: chiefly the hooks, which rows of builtins/functions name with `lower NAME`.
 * The table in builtin.c gives each name its function. Nothing outside the folder includes this. */
#ifndef DEMI_LOWER_BUILTIN_INTERNAL_H
#define DEMI_LOWER_BUILTIN_INTERNAL_H

#include "lower/context.h"

/* A hook evaluates the call's arguments and emits its code. It returns the result, or 0 if there is none. */
typedef Id BuiltinHook(Lowerer *l, const Expr *call);

/* instruction.c: the one instruction that the row describes. This serves every row that names no hook. */
BuiltinHook lower_instruction;

/* instruction.c: imports an extended instruction set, and requires its extension. */
Id lower_instruction_set(Lowerer *l, InstructionSet set);

/* numeric.c */
BuiltinHook lower_bitcast;
BuiltinHook lower_by_words;
BuiltinHook lower_in_word;
BuiltinHook lower_derivative;
BuiltinHook lower_saturate;
BuiltinHook lower_integer_dot;

/* texture.c: one hook for sampling, fetching and gathering, and for reading and writing images. */
BuiltinHook lower_image_access;

/* image_query.c */
BuiltinHook lower_image_query;
BuiltinHook lower_fragment_fetch;

/* image_processing.c */
BuiltinHook lower_image_processing;

/* abort.c */
BuiltinHook lower_abort;

/* atomic.c */
BuiltinHook lower_atomic;
BuiltinHook lower_barrier;

/* cooperative.c */
BuiltinHook lower_matrix_memory;
BuiltinHook lower_tensor_memory;
BuiltinHook lower_matrix_product;

/* vector.c */
BuiltinHook lower_vector_memory;
BuiltinHook lower_vector_product;

/* tensor.c */
BuiltinHook lower_tensor_access;

/* stage.c */
BuiltinHook lower_emit_vertex;
BuiltinHook lower_emit_tasks;
BuiltinHook lower_interpolate;
BuiltinHook lower_flat_input;
BuiltinHook lower_interlock;
BuiltinHook lower_ballot;

#endif

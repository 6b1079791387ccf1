/* What the files of this folder share. Nothing outside the folder includes this.
 *
 * In this instruction set every operand is an id, so each number and string is declared as it is pushed. */
#ifndef DEMI_LOWER_DEBUG_INTERNAL_H
#define DEMI_LOWER_DEBUG_INTERNAL_H

#include "lower/type.h"

typedef struct Description {
    Id unit;              /* the DebugCompilationUnit */
    Id none;              /* DebugInfoNone */
    Id empty_expression;  /* a DebugExpression with no operations */
    Map types;            /* their descriptions, by type and variant */
    Map sizes;            /* by description: the bytes in its components, with no padding */
    bool is_in_reference; /* the type in hand is part of the block that a buffer reference points to */
} Description;

/* Pushes a DebugSource, a line and a column. */
void describe_push_position(Lowerer *l, Location at);

/* Emits the debug instruction that has been gathered on the stack, among the module's globals. */
Id describe_gathered(Lowerer *l, uint32_t start);

/* type.c */
Id describe_type(Lowerer *l, const Type *type, Form form);

#endif

/* Describing the program to a debugger, in NonSemantic.Shader.DebugInfo.100. The builder adds the lines
 * (spirv/debug.h). Each function here does nothing unless the options ask for full debug information. */
#ifndef DEMI_LOWER_DEBUG_DEBUG_H
#define DEMI_LOWER_DEBUG_DEBUG_H

#include "lower/context.h"

/* Must come before the others. */
void describe_unit(Lowerer *l);

/* Once the variable or specialization constant is bound. */
void describe_global(Lowerer *l, const Symbol *variable);

/* At the start of the function's body. It becomes the current scope. */
void describe_function(Lowerer *l, const Function *function, Id id);

/* Once the variable is bound. `argument` counts parameters from 1, and is 0 for any other variable. */
void describe_local(Lowerer *l, const Symbol *variable, uint32_t argument);

/* Opens a scope for a statement's body, if that declares something. Returns what to give describe_leave after it. */
Id describe_enter(Lowerer *l, const Stmt *owner);
void describe_leave(Lowerer *l, Id outer_scope);

#endif

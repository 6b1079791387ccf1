/* Describing the program to a debugger, in NonSemantic.Shader.DebugInfo.100. Lines are the builder's job. */
#ifndef DEMI_LOWER_DEBUG_H
#define DEMI_LOWER_DEBUG_H

#include "lower/lowerer.h"

typedef struct Description {
    Id unit, none, expression; /* the compilation unit, DebugInfoNone and the empty DebugExpression */
    Map types;
    bool is_in_reference;
} Description;

/* debug.c. Each of these does nothing unless the options ask for a full description. */
void describe_unit(Lowerer *l);
void describe_global(Lowerer *l, const Symbol *variable);

/* At the start of its body. */
void describe_function(Lowerer *l, const Instance *instance);

/* Once it is bound. `argument` counts parameters from 1, and is 0 for any other variable. */
void describe_local(Lowerer *l, const Symbol *variable, uint32_t argument);

/* Opens a scope for a statement's body, if that declares something. Returns what to give describe_leave after it. */
Id describe_enter(Lowerer *l, const Stmt *owner);
void describe_leave(Lowerer *l, Id outer);

/* Pushes a DebugSource, a line and a column. */
void describe_push_position(Lowerer *l, Location at);

/* Emits an instruction that has been gathered on the stack, among the module's globals. */
Id describe_gathered(Lowerer *l, uint32_t start);

/* debug_type.c */
Id describe_type(Lowerer *l, const Type *type, Form form);

#endif

/* Overload resolution (GLSL 6.1): one matcher for built-in and user functions. */
#ifndef DEMI_CHECK_OVERLOAD_H
#define DEMI_CHECK_OVERLOAD_H

#include "check/expressions.h"

/* A user's function, or a built-in row with its variables chosen. */
typedef struct Candidate {
    Function *function;
    const BuiltinFunction *row;
    const Type *image;     /* S */
    uint8_t scalar;        /* T */
    uint8_t size, columns; /* N and C */
} Candidate;

/* overload.c */

/* Reports a call that nothing fits, or that fits several equally. */
bool overload_resolve(Checker *c, Location at, Name *name, Exprs arguments, Candidate *chosen);

/* Whether a built-in function has this name and these parameters. */
bool overload_is_builtin(Checker *c, const Function *signature);

/* Null if the argument cannot be what the parameter's pattern asks for. */
const Type *candidate_parameter(Checker *c, const Candidate *candidate, Exprs arguments, uint32_t index);
Passing candidate_passing(const Candidate *candidate, uint32_t index);

/* signature.c */

/* Chooses all of the row's variables but T from the arguments' shapes, which no conversion changes. */
bool signature_bind(const BuiltinFunction *row, Exprs arguments, Candidate *candidate);

/* `argument` is the type passed for it, or null for a result or a keyword. */
const Type *pattern_type(Checker *c, const TypePattern *pattern, const Candidate *candidate, Exprs arguments,
                         const Type *argument);

/* As builtins/README.md writes it. */
void signature_spell(Checker *c, Text *text, const BuiltinFunction *row);

#endif

/* Overload resolution (GLSL 6.1.1), which the files of this folder share and no other folder calls.
 *
 * A name's overload set is the shader's functions of that name, and its rows in builtins/functions. candidate.c finds
 * those that a call's arguments fit, overload.c picks the best, and overload_errors.c explains a failure. */
#ifndef DEMI_CHECK_LOOKUP_INTERNAL_H
#define DEMI_CHECK_LOOKUP_INTERNAL_H

#include "check/expression/expression.h"
#include "check/lookup/lookup.h"

typedef VECTOR(Candidate) Candidates;

/* The first of the shader's own functions with this name, or null. */
static inline Function *user_overloads(const Name *name)
{
    return name->symbol && name->symbol->kind == SYMBOL_FUNCTION ? name->symbol->overloads : NULL;
}

/* candidate.c */

/* The type of the parameter that takes argument `index`. Null if that argument cannot suit the parameter's pattern. */
const Type *candidate_parameter(Checker *c, const Candidate *candidate, Exprs arguments, uint32_t index);
Passing candidate_passing(const Candidate *candidate, uint32_t index);

/* An overload that the arguments match exactly or, if there is none, all that they match by implicit conversions. The
 * shader's own come first. The list is valid until the next call of this or the following function. */
const Candidates *candidates_find(Checker *c, const Name *name, Exprs arguments);

/* Whether the arguments would fit a built-in row if its gate were open. */
bool candidate_row_fits(Checker *c, const BuiltinFunction *row, Exprs arguments);

/* overload.c */

/* Sets `*chosen` to the best overload. It reports that none fits, or that several fit equally, and then returns
 * false unless one fits once the fixes of that message are made. */
bool overload_resolve(Checker *c, Location at, Name *name, Exprs arguments, Candidate *chosen);

/* overload_errors.c */

void overload_report_unmatched(Checker *c, Location at, Name *name, Exprs arguments);
void overload_report_ambiguous(Checker *c, Location at, const Name *name, Exprs arguments,
                               const Candidates *candidates);

#endif

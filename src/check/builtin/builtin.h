/* The built-in variables, and the rules for calls of built-in functions that their signatures cannot express. Both
 * are driven by rows of the tables in builtins/. */
#ifndef DEMI_CHECK_BUILTIN_BUILTIN_H
#define DEMI_CHECK_BUILTIN_BUILTIN_H

#include "check/checker.h"

/* Variables (variable.c) */

/* The symbol of the built-in variable, constant, block member or struct type with this name, made on first use. Null if
 * this stage and version have none, or a declaration of the shader hides it. */
Symbol *builtin_variable_find(Checker *c, Location at, Name *name);

/* Declaring them again (redeclare.c) */

/* These take a variable or block that the shader has declared. If it names a built-in they apply it to that, or report
 * why they cannot, and return true; the caller must then not declare it. */
bool builtin_variable_redeclare(Checker *c, const Symbol *declared);
bool builtin_block_redeclare(Checker *c, Symbol *declared);

/* Calls (call_rules.c) */

/* Applies the rule that the call's row names with `check`, which it must have. Returns whether the call is valid. */
bool builtin_check_call(Checker *c, Expr *call);

/* Checks the step of a `for` or the condition of a `do`, from which SPIR-V must be able to go back to the loop's start.
 * `expr` may be null. */
void builtin_check_continuing(Checker *c, Expr *expr);

#endif

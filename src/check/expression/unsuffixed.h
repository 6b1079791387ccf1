/* Constant expressions of unsuffixed literals alone, such as `2.0 * 3.14159265358979323846`.
 *
 * Their type is float, but where one is converted to double it has the value that double arithmetic gives from all its
 * digits. So each such constant is folded twice, and the second value is kept beside it if the two differ. */
#ifndef DEMI_CHECK_EXPRESSION_UNSUFFIXED_H
#define DEMI_CHECK_EXPRESSION_UNSUFFIXED_H

#include "check/checker.h"

/* Notes an unsuffixed float literal, and what its digits are as a double. */
void unsuffixed_note_literal(Checker *c, Expr *literal, const Name *spelling, double as_double);

/* Notes that `constant` was folded from `operation`. */
void unsuffixed_note_fold(Checker *c, Expr *constant, const Expr *operation);

/* A float literal's value, with as many of its digits as a double holds if it is unsuffixed. */
double unsuffixed_literal_value(Checker *c, const Expr *literal);

/* The constant of type double for an unsuffixed one of type float. */
Expr *unsuffixed_as_double(Checker *c, const Expr *constant);

#endif

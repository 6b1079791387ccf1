/* The operators and built-in functions that random expressions are made of. In a pattern's text:
 *
 *   $K     an operand of the result's size, whose scalar is named by K
 *   @Kcr   one of c columns and r rows: each a digit, the result's own c or r, or n, which is from 2 to 4
 *   K      T, the result's scalar; C, one that converts to it; O, the pattern's other scalar; P, one that converts to
 *          that; or B, I, U, L, H, F for bool, int, uint, uint64_t, float16_t and float
 *   $=     a place of the result's shape, which the pattern writes
 *   $#     the name of the result's type
 *   #12    a literal of the result's scalar; #? is a random one, and #w the largest shift, as the other scalar
 *   `      a sequence point */
#ifndef RANDOM_PATTERNS_H
#define RANDOM_PATTERNS_H

#include "generator.h"

/* How many bits a float operand may take, given the result's. */
typedef enum { SAME, ADDED, MULTIPLIED, DOTTED, TAMED, STORED } Growth;

typedef struct {
    const char *text;
    int precedence;
    int kinds, forms; /* of the result */
    Growth growth;
    int other_kinds;
    int width, rows; /* that the result must have; 0 for any */
} Pattern;

extern const Pattern patterns[];
extern const int pattern_count;

/* These leave a float too large for a variable, so that a statement must follow and make it small again. */
extern const Pattern float_updates[];
extern const int float_update_count;

bool pattern_fits(const Pattern *pattern, const Shape *shape);

/* `place` stands for $=. */
void emit_pattern(Generator *g, const Pattern *pattern, Wanted wanted, const char *place);

#endif

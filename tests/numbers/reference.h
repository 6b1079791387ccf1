/* Binary16 as MPFR works it out, with none of the compiler's code. */
#ifndef NUMBERS_REFERENCE_H
#define NUMBERS_REFERENCE_H

#include <stdint.h> /* before mpfr.h, which then declares its intmax_t functions */

#include <mpfr.h>

enum { HALF_PRECISION = 11, HALF_SIGN = 0x8000, HALF_INFINITY = 0x7C00, HALF_NAN = 0x7E00, HALVES = 0x10000 };

double reference_value(unsigned bits);

/* Finishes a rounding to HALF_PRECISION, whose ternary value is `direction`, within a half's range of exponents. */
unsigned reference_finish(mpfr_t rounded, int direction);

unsigned reference_round(double value);
unsigned reference_parse(const char *text);

/* The same numbers on every run. */
uint64_t seeded_bits(void);

#endif

/* Constant expressions, compiled many to a shader and read back from the module's constants. */
#ifndef NUMBERS_BATCH_H
#define NUMBERS_BATCH_H

#include <stdint.h>

/* The expression must fold to a constant with these bits: a half's, or in the second a float's. Any NaN will do for
 * another. The claim is checked by the next batch_finish at the latest. */
__attribute__((format(printf, 2, 3))) void expect_half(unsigned bits, const char *format, ...);
__attribute__((format(printf, 2, 3))) void expect_float(float value, const char *format, ...);

void batch_finish(void);

#endif

/* Exact binary floating point of any format up to double.
 *
 * A value of a narrower format is kept in a double, which holds it exactly. Every rounding is to nearest with ties to
 * even, in one step, and none depends on the host's rounding mode or locale. */
#ifndef DEMI_BASE_FLOATS_H
#define DEMI_BASE_FLOATS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t exponent_bits, fraction_bits;
    bool lacks_infinity; /* as E4M3: the top exponent is ordinary, and all ones is NaN */
} FloatFormat;

#define FLOAT_HALF ((FloatFormat){5, 10, false})
#define FLOAT_SINGLE ((FloatFormat){8, 23, false})
#define FLOAT_DOUBLE ((FloatFormat){11, 52, false})

/* The bits of the value nearest to `significand` * 2^`exponent`. `is_above` says that the true value is a little more;
 * it may be set only with a significand of more bits than the format keeps. */
uint64_t float_pack(FloatFormat format, uint64_t significand, int64_t exponent, bool is_above);

uint64_t float_encode(FloatFormat format, double value);
double float_decode(FloatFormat format, uint64_t bits);
double float_round(FloatFormat format, double value);
double float_from_integer(FloatFormat format, uint64_t magnitude, bool is_negative);
bool float_is_subnormal(FloatFormat format, double value);

typedef struct {
    double value;
    bool is_nonzero; /* before rounding */
} FloatLiteral;

/* `text` is a well-formed decimal or 0x literal, without sign or suffix. */
FloatLiteral float_parse(FloatFormat format, const char *text, size_t length);

enum { FLOAT_TEXT_SIZE = 40 };

/* The shortest decimal that parses back to `value`, with a point or an exponent; or "inf" or "nan". */
void float_print(FloatFormat format, double value, char text[FLOAT_TEXT_SIZE]);

#endif

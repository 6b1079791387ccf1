/* Exact binary floating point of any format up to double.
 *
 * A value of a narrower format is kept in a double, which holds it exactly. Every rounding is to nearest with ties to
 * even, in one step, and none depends on the host's rounding mode or locale. */
#ifndef DEMI_NUMBER_FLOATS_H
#define DEMI_NUMBER_FLOATS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t exponent_bits, fraction_bits;
    bool lacks_infinity; /* as in E4M3: the top exponent holds ordinary numbers, and only all ones is NaN */
} FloatFormat;

#define FLOAT_HALF ((FloatFormat){5, 10, false})
#define FLOAT_SINGLE ((FloatFormat){8, 23, false})
#define FLOAT_DOUBLE ((FloatFormat){11, 52, false})

/* Returns the bits of the value nearest to `significand` * 2^`exponent`. `is_above` says that the true value is a
 * little more than that, which breaks a tie; it may be set only with a significand of more bits than the format keeps.
 */
uint64_t float_pack(FloatFormat format, uint64_t significand, int64_t exponent, bool is_above);

/* The result of arithmetic, made the same on every host. Processors and C libraries differ in the sign and payload of a
 * NaN, so each becomes the one that x86 gives for 0 / 0. */
double float_canonical(double result);

/* Rounds `value` to the format, and returns its bits. A NaN keeps as much of its payload as fits. */
uint64_t float_encode(FloatFormat format, double value);

double float_decode(FloatFormat format, uint64_t bits);
double float_round(FloatFormat format, double value);

/* Rounds an integer straight to the format. Going through a double would round it twice. */
double float_from_integer(FloatFormat format, uint64_t magnitude, bool is_negative);

/* Whether `value` rounds to a subnormal of the format. Zero is not one. */
bool float_is_subnormal(FloatFormat format, double value);

typedef struct {
    double value;
    bool is_nonzero; /* as it is written, though it may round to zero */
} FloatLiteral;

/* Rounds a literal to the format. `text` is a well-formed decimal or 0x literal, without sign or suffix. */
FloatLiteral float_parse(FloatFormat format, const char *text, size_t length);

enum { FLOAT_TEXT_SIZE = 40 };

/* Writes the shortest decimal that parses back to `value`, with a point or an exponent; or "inf" or "nan". */
void float_print(FloatFormat format, double value, char text[FLOAT_TEXT_SIZE]);

#endif

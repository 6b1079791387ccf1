/* Rounding, and the bit patterns of formats. A magnitude is a pattern without its sign bit. Magnitudes are ordered as
 * the numbers that they stand for, with the infinity and the NaNs last. */
#include "number/floats.h"

#include "base/compiler.h"

#include <math.h>
#include <string.h>

enum { DOUBLE_FRACTION_BITS = 52, DOUBLE_TOP_EXPONENT = 0x7FF, DOUBLE_SIGN_BIT = 63 };

/* Returns a mask of the lowest `count` bits. */
static uint64_t ones(unsigned count)
{
    return (1ULL << count) - 1;
}

/* This is also the position of the sign bit. */
static unsigned magnitude_bits(FloatFormat format)
{
    return format.exponent_bits + format.fraction_bits;
}

/* Returns N, where the least subnormal is 2^N. */
static int least_exponent(FloatFormat format)
{
    int bias = (1 << (format.exponent_bits - 1)) - 1;
    return 1 - bias - format.fraction_bits;
}

/* Returns the first magnitude that is not finite, which is what too large a number becomes. */
static uint64_t overflow_magnitude(FloatFormat format)
{
    if (format.lacks_infinity)
        return ones(magnitude_bits(format));
    return ones(format.exponent_bits) << format.fraction_bits;
}

/* Drops the lowest `count` bits, from 1 to 64 of them, and rounds to nearest with ties to even. */
static uint64_t shift_and_round(uint64_t significand, int64_t count, bool is_above)
{
    const uint64_t half = 1ULL << 63;
    uint64_t kept = count == 64 ? 0 : significand >> count;
    uint64_t dropped = significand << (64 - count);

    bool breaks_tie_upwards = is_above || (kept & 1);
    bool rounds_up = dropped > half || (dropped == half && breaks_tie_upwards);
    return kept + rounds_up;
}

uint64_t float_pack(FloatFormat format, uint64_t significand, int64_t exponent, bool is_above)
{
    if (significand == 0)
        return 0;

    int leading_zeros = count_leading_zeros(significand);
    significand <<= leading_zeros;
    exponent -= leading_zeros;

    /* `binade` counts the powers of two above the least normal number. A subnormal is below that, and keeps fewer
     * bits. */
    int64_t dropped_bits = 63 - format.fraction_bits;
    int64_t binade = exponent + dropped_bits - least_exponent(format);
    if (binade < 0) {
        dropped_bits -= binade;
        binade = 0;
    }
    if (dropped_bits > 64)
        return 0;
    if (binade > (int64_t)ones(format.exponent_bits))
        return overflow_magnitude(format);

    /* The addition carries the leading bit, and any overflow from rounding, into the exponent field. */
    uint64_t rounded = shift_and_round(significand, dropped_bits, is_above);
    uint64_t magnitude = ((uint64_t)binade << format.fraction_bits) + rounded;
    return magnitude < overflow_magnitude(format) ? magnitude : overflow_magnitude(format);
}

/* Rounds a finite magnitude of one format to another. */
static inline uint64_t convert_finite(FloatFormat from, FloatFormat to, uint64_t magnitude)
{
    uint64_t fraction = magnitude & ones(from.fraction_bits);
    int exponent = (int)(magnitude >> from.fraction_bits);
    if (exponent == 0)
        return float_pack(to, fraction, least_exponent(from), false);

    uint64_t leading_bit = 1ULL << from.fraction_bits;
    return float_pack(to, leading_bit | fraction, least_exponent(from) + exponent - 1, false);
}

/* Narrows a double's infinity or NaN, given its fraction. */
static uint64_t encode_non_finite(FloatFormat format, uint64_t fraction)
{
    uint64_t payload = fraction >> (DOUBLE_FRACTION_BITS - format.fraction_bits);

    /* With no payload left, a NaN would turn into the infinity. */
    if (fraction && !payload)
        payload = 1ULL << (format.fraction_bits - 1);
    return overflow_magnitude(format) | payload;
}

uint64_t float_encode(FloatFormat format, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint64_t sign = bits >> DOUBLE_SIGN_BIT << magnitude_bits(format);
    uint64_t magnitude = bits & ones(DOUBLE_SIGN_BIT);

    if (magnitude >> DOUBLE_FRACTION_BITS == DOUBLE_TOP_EXPONENT)
        return sign | encode_non_finite(format, magnitude & ones(DOUBLE_FRACTION_BITS));
    return sign | convert_finite(FLOAT_DOUBLE, format, magnitude);
}

/* Returns a double's magnitude for one of a narrower format. */
static uint64_t widen_magnitude(FloatFormat format, uint64_t magnitude)
{
    if (magnitude < overflow_magnitude(format))
        return convert_finite(format, FLOAT_DOUBLE, magnitude);

    uint64_t payload = magnitude & ones(format.fraction_bits);
    return overflow_magnitude(FLOAT_DOUBLE) | payload << (DOUBLE_FRACTION_BITS - format.fraction_bits);
}

double float_decode(FloatFormat format, uint64_t bits)
{
    uint64_t sign = bits >> magnitude_bits(format) & 1;
    uint64_t magnitude = bits & ones(magnitude_bits(format));
    uint64_t wide = sign << DOUBLE_SIGN_BIT | widen_magnitude(format, magnitude);

    double value;
    memcpy(&value, &wide, sizeof value);
    return value;
}

double float_canonical(double result)
{
    const uint64_t negative_quiet_nan = 0xFFF8000000000000;
    return isnan(result) ? float_decode(FLOAT_DOUBLE, negative_quiet_nan) : result;
}

double float_round(FloatFormat format, double value)
{
    return float_decode(format, float_encode(format, value));
}

double float_from_integer(FloatFormat format, uint64_t magnitude, bool is_negative)
{
    double value = float_decode(format, float_pack(format, magnitude, 0, false));
    return is_negative ? -value : value;
}

bool float_is_subnormal(FloatFormat format, double value)
{
    uint64_t magnitude = float_encode(format, value) & ones(magnitude_bits(format));
    return magnitude != 0 && magnitude <= ones(format.fraction_bits);
}

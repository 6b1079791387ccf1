/* Rounding, and the bit patterns of formats. */
#include "base/floats.h"

#include <string.h>

enum { DOUBLE_FRACTION_BITS = 52, DOUBLE_TOP_EXPONENT = 0x7FF, DOUBLE_LEAST_EXPONENT = -1074 };

static uint64_t ones(unsigned count)
{
    return (1ULL << count) - 1;
}

/* The exponent of the least subnormal. */
static int least_exponent(FloatFormat format)
{
    return 2 - (1 << (format.exponent_bits - 1)) - format.fraction_bits;
}

/* The first magnitude that is not finite. */
static uint64_t overflow_bits(FloatFormat format)
{
    return format.lacks_infinity ? ones(format.exponent_bits + format.fraction_bits)
                                 : ones(format.exponent_bits) << format.fraction_bits;
}

uint64_t float_pack(FloatFormat format, uint64_t significand, int64_t exponent, bool is_above)
{
    if (significand == 0)
        return 0;
    int leading = __builtin_clzll(significand);
    significand <<= leading;
    exponent -= leading;

    /* `steps` counts binades above the subnormals; the unit in the last place is 2^(least + steps). */
    int64_t steps = exponent + 63 - format.fraction_bits - least_exponent(format);
    int64_t dropped = 63 - format.fraction_bits - (steps < 0 ? steps : 0);
    if (dropped > 64)
        return 0;
    if (steps > (int64_t)ones(format.exponent_bits))
        return overflow_bits(format);
    uint64_t kept = dropped == 64 ? 0 : significand >> dropped, rest = significand << (64 - dropped);
    kept += rest > 1ULL << 63 || (rest == 1ULL << 63 && (is_above || (kept & 1)));

    /* The leading bit, and any carry out of the fraction, add themselves to the exponent field. */
    uint64_t bits = ((uint64_t)(steps < 0 ? 0 : steps) << format.fraction_bits) + kept;
    return bits < overflow_bits(format) ? bits : overflow_bits(format);
}

uint64_t float_encode(FloatFormat format, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint64_t sign = bits >> 63 << (format.exponent_bits + format.fraction_bits);
    uint64_t fraction = bits & ones(DOUBLE_FRACTION_BITS);
    int exponent = (int)(bits >> DOUBLE_FRACTION_BITS & DOUBLE_TOP_EXPONENT);
    if (exponent == DOUBLE_TOP_EXPONENT) {
        uint64_t payload = fraction >> (DOUBLE_FRACTION_BITS - format.fraction_bits);
        return sign | overflow_bits(format) | (fraction && !payload ? 1ULL << (format.fraction_bits - 1) : payload);
    }
    if (exponent == 0)
        return sign | float_pack(format, fraction, DOUBLE_LEAST_EXPONENT, false);
    return sign |
           float_pack(format, fraction | 1ULL << DOUBLE_FRACTION_BITS, DOUBLE_LEAST_EXPONENT + exponent - 1, false);
}

double float_decode(FloatFormat format, uint64_t bits)
{
    unsigned width = format.exponent_bits + format.fraction_bits;
    uint64_t magnitude = bits & ones(width), fraction = bits & ones(format.fraction_bits), wide;
    int exponent = (int)(magnitude >> format.fraction_bits);
    if (magnitude >= overflow_bits(format))
        wide = overflow_bits(FLOAT_DOUBLE) | fraction << (DOUBLE_FRACTION_BITS - format.fraction_bits);
    else if (exponent == 0)
        wide = float_pack(FLOAT_DOUBLE, fraction, least_exponent(format), false);
    else
        wide = float_pack(FLOAT_DOUBLE, fraction | 1ULL << format.fraction_bits, least_exponent(format) + exponent - 1,
                          false);
    wide |= (bits >> width & 1) << 63;
    double value;
    memcpy(&value, &wide, sizeof value);
    return value;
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
    uint64_t magnitude = float_encode(format, value) & ones(format.exponent_bits + format.fraction_bits);
    return magnitude != 0 && magnitude <= ones(format.fraction_bits);
}

/* Loads, rounds, compares and prints scalars of each format.
 *
 * This arithmetic does not use src/number, so that a fault in demi's floats cannot hide itself. */
#include "regress/scalars.h"

#include <assert.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>

/* The operands of OpTypeInt and OpTypeFloat. */
enum { TYPE_WIDTH = 0, INT_SIGNEDNESS = 1, FLOAT_ENCODING = 1 };

/* clang-format off */
const ScalarFormatRow scalar_formats[SCALAR_FORMAT_COUNT] = {
    [PADDING] = {"byte",       1, false, 0},
    [INT8]    = {"int8_t",     1, true,  0},
    [UINT8]   = {"uint8_t",    1, false, 0},
    [INT16]   = {"int16_t",    2, true,  0},
    [UINT16]  = {"uint16_t",   2, false, 0},
    [INT32]   = {"int",        4, true,  0},
    [UINT32]  = {"uint",       4, false, 0},
    [INT64]   = {"int64_t",    8, true,  0},
    [UINT64]  = {"uint64_t",   8, false, 0},
    [UNORM8]  = {"texel",      1, false, 0},
    [UNORM16] = {"texel",      2, false, 0},
    [BFLOAT]  = {"bfloat16_t", 2, true,  7},
    [HALF]    = {"float16_t",  2, true,  10},
    [FLOAT]   = {"float",      4, true,  23},
    [DOUBLE]  = {"double",     8, true,  52},
};
/* clang-format on */

static ScalarFormat float_format(uint32_t size, bool has_encoding)
{
    if (size == 1)
        return UINT8;
    if (has_encoding)
        return BFLOAT;
    if (size == 2)
        return HALF;
    return size == 4 ? FLOAT : DOUBLE;
}

static ScalarFormat integer_format(uint32_t size, bool is_signed)
{
    for (ScalarFormat format = INT8; format <= UINT64; format++)
        if (scalar_formats[format].size == size && scalar_formats[format].is_signed == is_signed)
            return format;
    return PADDING;
}

ScalarFormat scalar_format_of_type(const Instruction *type)
{
    uint32_t size = operand_number(type, TYPE_WIDTH) / 8;
    if (is_op(type, "OpTypeFloat"))
        return float_format(size, *operand_text(type, FLOAT_ENCODING) != '\0');
    if (is_op(type, "OpTypeInt"))
        return integer_format(size, operand_number(type, INT_SIGNEDNESS) != 0);
    return PADDING;
}

uint64_t scalar_load(ScalarFormat format, const unsigned char *bytes)
{
    uint64_t bits = 0;
    for (unsigned i = 0; i < scalar_formats[format].size; i++)
        bits |= (uint64_t)bytes[i] << 8 * i;
    return bits;
}

void scalar_store(ScalarFormat format, unsigned char *bytes, uint64_t bits)
{
    for (unsigned i = 0; i < scalar_formats[format].size; i++)
        bytes[i] = (unsigned char)(bits >> 8 * i);
}

static uint64_t sign_bit(ScalarFormat format)
{
    return UINT64_C(1) << (8 * scalar_formats[format].size - 1);
}

static uint64_t without_sign(ScalarFormat format, uint64_t bits)
{
    return bits & (sign_bit(format) - 1);
}

/* Any greater magnitude is a NaN. */
static uint64_t infinity_bits(ScalarFormat format)
{
    assert(is_float_format(format));
    return sign_bit(format) - (UINT64_C(1) << scalar_formats[format].fraction_bits);
}

static int exponent_bias(ScalarFormat format)
{
    return (int)(infinity_bits(format) >> scalar_formats[format].fraction_bits) / 2;
}

/* The exponent of the least normal number, which the subnormal numbers share. */
static int least_exponent(ScalarFormat format)
{
    return 1 - exponent_bias(format);
}

static double magnitude_value(ScalarFormat format, uint64_t magnitude)
{
    if (magnitude > infinity_bits(format))
        return NAN;
    if (magnitude == infinity_bits(format))
        return INFINITY;

    int fraction_bits = scalar_formats[format].fraction_bits;
    uint64_t hidden_bit = UINT64_C(1) << fraction_bits;
    if (magnitude < hidden_bit)
        return ldexp((double)magnitude, least_exponent(format) - fraction_bits);

    int exponent = (int)(magnitude >> fraction_bits) - exponent_bias(format);
    return ldexp((double)(hidden_bit + magnitude % hidden_bit), exponent - fraction_bits);
}

double float_value(ScalarFormat format, uint64_t bits)
{
    double value = magnitude_value(format, without_sign(format, bits));
    return bits & sign_bit(format) ? -value : value;
}

double float_rank(ScalarFormat format, double value)
{
    if (isinf(value))
        return copysign((double)infinity_bits(format), value);

    int least = least_exponent(format);
    int exponent = least;
    if (value != 0 && ilogb(value) > least)
        exponent = ilogb(value);

    /* The format has equally many numbers from each power of two to the next, and below the least normal number. */
    double significand = ldexp(fabs(value), -exponent);
    double rank = ldexp(exponent - least + significand, scalar_formats[format].fraction_bits);
    return copysign(rank, value);
}

uint64_t float_bits(ScalarFormat format, double value)
{
    /* A double's rank has more digits than a double can hold. */
    if (format == DOUBLE) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        return bits;
    }

    uint64_t magnitude = (uint64_t)fabs(float_rank(format, value));
    return signbit(value) ? magnitude | sign_bit(format) : magnitude;
}

static uint64_t difference(uint64_t one, uint64_t other)
{
    return one > other ? one - other : other - one;
}

/* Zeros of either sign are equal, and so are all NaNs, since Vulkan need not keep them apart. */
static double float_distance(ScalarFormat format, uint64_t one, uint64_t other)
{
    uint64_t one_magnitude = without_sign(format, one);
    uint64_t other_magnitude = without_sign(format, other);
    bool one_is_nan = one_magnitude > infinity_bits(format);
    bool other_is_nan = other_magnitude > infinity_bits(format);
    if (one_is_nan || other_is_nan)
        return one_is_nan && other_is_nan ? 0 : INFINITY;

    bool signs_differ = (one ^ other) & sign_bit(format);
    return (double)(signs_differ ? one_magnitude + other_magnitude : difference(one_magnitude, other_magnitude));
}

double scalar_distance(ScalarFormat format, uint64_t one, uint64_t other)
{
    if (is_float_format(format))
        return float_distance(format, one, other);
    if (is_texel_format(format))
        return (double)difference(one, other);
    return one == other ? 0 : INFINITY;
}

const char *scalar_text(Arena *arena, ScalarFormat format, uint64_t bits)
{
    if (is_float_format(format)) {
        int decimal_digits = format == DOUBLE ? DBL_DECIMAL_DIG : FLT_DECIMAL_DIG;
        int hex_digits = 2 * (int)scalar_formats[format].size;
        return arena_printf(arena, "%.*g (0x%0*" PRIX64 ")", decimal_digits, float_value(format, bits), hex_digits,
                            bits);
    }

    bool is_negative = scalar_formats[format].is_signed && bits & sign_bit(format);
    if (is_negative)
        return arena_printf(arena, "-%" PRIu64, without_sign(format, ~bits) + 1);
    return arena_printf(arena, "%" PRIu64, bits);
}

static double float_of_rank(ScalarFormat format, double rank)
{
    double magnitude = magnitude_value(format, (uint64_t)fmin(fabs(rank), (double)infinity_bits(format)));
    return copysign(magnitude, rank);
}

double float_nearest(ScalarFormat format, double value)
{
    return format == DOUBLE || isnan(value) ? value : float_of_rank(format, nearbyint(float_rank(format, value)));
}

double float_truncated(ScalarFormat format, double value)
{
    return format == DOUBLE || isnan(value) ? value : float_of_rank(format, trunc(float_rank(format, value)));
}

/* The low bits that mark a tracer. Arithmetic seldom gives them. A half's fraction is too short to hold them. */
enum { TRACER_BITS = 20, TRACER_PATTERN = 0x9A5B7 };

static uint64_t quiet_bit(ScalarFormat format)
{
    return UINT64_C(1) << (scalar_formats[format].fraction_bits - 1);
}

uint64_t tracer_make(ScalarFormat format, uint64_t ordinary_bits, uint64_t random)
{
    uint64_t sign = ordinary_bits & sign_bit(format);
    uint64_t payload = 1 + (random >> 8) % (quiet_bit(format) - 1);
    if (random % 4 == 0)
        return sign | infinity_bits(format) | payload;
    if (random % 4 == 1)
        return sign | payload;
    if (scalar_formats[format].fraction_bits < TRACER_BITS)
        return ordinary_bits;
    return ordinary_bits >> TRACER_BITS << TRACER_BITS | TRACER_PATTERN;
}

bool tracer_is_changed(ScalarFormat format, uint64_t original, uint64_t other, double near_ulps)
{
    if (!is_float_format(format) || original == other)
        return false;

    uint64_t magnitude = without_sign(format, original);
    if (magnitude > infinity_bits(format))
        return !(magnitude & quiet_bit(format)) && without_sign(format, other) > infinity_bits(format);
    if (magnitude != 0 && magnitude < quiet_bit(format) && without_sign(format, other) == 0)
        return true;
    return original % (1 << TRACER_BITS) == TRACER_PATTERN && float_distance(format, original, other) <= near_ulps;
}

int order_doubles(const void *left, const void *right)
{
    double one = *(const double *)left, other = *(const double *)right;
    return (one > other) - (one < other);
}

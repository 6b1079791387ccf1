/* Floats from and to text. A literal's digits make one exact fraction, which long division rounds once. */
#include "base/compiler.h"
#include "number/floats.h"

#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEPT_DIGITS = 800,       /* no midpoint between doubles has more; the rest only break ties */
    DECIMAL_RANGE = 400,     /* above 10^400 every format overflows, and below 10^-400 every one rounds to zero */
    HUGE_EXPONENT = 1 << 30, /* more than a source file has digits */
    BIG_LIMBS = 132,         /* enough for twice 10^(KEPT_DIGITS + DECIMAL_RANGE) */
    LIMB_BITS = 32,
};

/* Unsigned integers of many digits */

typedef struct {
    uint32_t limbs[BIG_LIMBS]; /* the least significant first; the last one in use is not zero */
    int count;
} Big;

static void big_multiply_add(Big *big, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;
    for (int i = 0; i < big->count; i++) {
        carry += (uint64_t)big->limbs[i] * factor;
        big->limbs[i] = (uint32_t)carry;
        carry >>= LIMB_BITS;
    }

    if (carry) {
        assert(big->count < BIG_LIMBS);
        big->limbs[big->count++] = (uint32_t)carry;
    }
}

static int big_bit_length(const Big *big)
{
    return big->count ? LIMB_BITS * (big->count - 1) + 64 - count_leading_zeros(big->limbs[big->count - 1]) : 0;
}

static void big_shift_left(Big *big, int bits)
{
    while (bits > 0) {
        int step = bits < LIMB_BITS ? bits : LIMB_BITS - 1;
        big_multiply_add(big, 1U << step, 0);
        bits -= step;
    }
}

static bool big_is_less(const Big *a, const Big *b)
{
    if (a->count != b->count)
        return a->count < b->count;

    for (int i = a->count - 1; i >= 0; i--)
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i];
    return false;
}

/* Takes `b` from `a`, which is no less. */
static void big_subtract(Big *a, const Big *b)
{
    uint64_t borrow = 0;
    for (int i = 0; i < a->count; i++) {
        uint32_t subtrahend = i < b->count ? b->limbs[i] : 0;
        uint64_t difference = (uint64_t)a->limbs[i] - subtrahend - borrow;
        a->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    assert(borrow == 0);

    while (a->count && a->limbs[a->count - 1] == 0)
        a->count--;
}

/* Reading literals */

/* A decimal literal's value is digits * 10^scale * 10^exponent. A hexadecimal one's is digits * 16^scale * 2^exponent.
 */
typedef struct {
    Big digits;
    int digit_count; /* in `digits`, without leading zeros */
    int64_t scale, exponent;
    bool has_more; /* some digit past those that are kept is not zero */
} Numeral;

/* The digits and the point are left as they are. */
static int lower_case(char character)
{
    return character | ('a' - 'A');
}

static unsigned digit_value(char digit)
{
    return digit <= '9' ? (unsigned)(digit - '0') : (unsigned)(lower_case(digit) - 'a' + 10);
}

/* Reads an optional sign and decimal digits. It stops early if the number passes HUGE_EXPONENT. */
static int64_t read_exponent(const char *at, const char *end)
{
    bool is_negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+'))
        at++;

    int64_t exponent = 0;
    for (; at < end && exponent < HUGE_EXPONENT; at++)
        exponent = 10 * exponent + (*at - '0');
    return is_negative ? -exponent : exponent;
}

static void add_digit(Numeral *numeral, unsigned base, unsigned digit, bool is_past_point)
{
    if (numeral->digit_count == KEPT_DIGITS) {
        numeral->has_more |= digit != 0;
        if (!is_past_point)
            numeral->scale++;
        return;
    }

    big_multiply_add(&numeral->digits, base, digit);
    if (numeral->digits.count > 0)
        numeral->digit_count++;
    if (is_past_point)
        numeral->scale--;
}

static void read_numeral(Numeral *numeral, const char *at, const char *end, unsigned base)
{
    /* The limbs are many, and need no clearing. */
    numeral->digits.count = 0;
    numeral->digit_count = 0;
    numeral->scale = 0;
    numeral->has_more = false;

    int exponent_marker = base == 10 ? 'e' : 'p';
    bool is_past_point = false;
    for (; at < end && lower_case(*at) != exponent_marker; at++) {
        if (*at == '.')
            is_past_point = true;
        else
            add_digit(numeral, base, digit_value(*at), is_past_point);
    }

    numeral->exponent = at < end ? read_exponent(at + 1, end) : 0;
}

/* Returns the first `bits` bits of a quotient that is less than 2. Leaves `dividend` zero exactly if that is all. */
static uint64_t divide_long(Big *dividend, const Big *divisor, int bits)
{
    uint64_t quotient = 0;
    for (int i = 0; i < bits; i++) {
        bool fits = !big_is_less(dividend, divisor);
        if (fits)
            big_subtract(dividend, divisor);
        quotient = quotient << 1 | fits;
        big_shift_left(dividend, 1);
    }
    return quotient;
}

/* Returns the bits of the value nearest to digits * 10^decimal * 2^binary. It overwrites the digits. */
static uint64_t round_quotient(FloatFormat format, Numeral *numeral, int64_t decimal, int64_t binary)
{
    /* The leading bit, a zero that may come before it, and two to round by. */
    enum { EXTRA_BITS = 4 };

    Big *dividend = &numeral->digits;
    Big divisor;
    divisor.limbs[0] = 1;
    divisor.count = 1;
    for (int64_t i = llabs(decimal); i > 0; i--)
        big_multiply_add(decimal > 0 ? dividend : &divisor, 10, 0);

    /* With both of one length, the quotient lies between a half and 2. */
    int shift = big_bit_length(dividend) - big_bit_length(&divisor);
    big_shift_left(shift > 0 ? &divisor : dividend, abs(shift));

    int bits = format.fraction_bits + EXTRA_BITS;
    uint64_t quotient = divide_long(dividend, &divisor, bits);
    bool is_above = dividend->count > 0 || numeral->has_more;
    return float_pack(format, quotient, binary + shift - bits + 1, is_above);
}

/* Nearly every literal has few digits and few decimal places, so that 64-bit division is enough. */
static bool is_short(const Numeral *numeral, int64_t decimal)
{
    enum { MOST_PLACES = 9 };
    return numeral->digits.count == 1 && decimal <= 0 && decimal >= -MOST_PLACES;
}

static uint64_t round_short(FloatFormat format, uint64_t digits, int64_t decimal)
{
    uint64_t divisor = 1;
    for (; decimal < 0; decimal++)
        divisor *= 10;

    int shift = count_leading_zeros(digits);
    uint64_t dividend = digits << shift;
    uint64_t quotient = dividend / divisor;

    /* The divisor has at most 30 bits, so the quotient lacks at most that many of 64. A second division finds them. */
    int lacking = count_leading_zeros(quotient);
    uint64_t rest = dividend % divisor << lacking;
    return float_pack(format, quotient << lacking | rest / divisor, -shift - lacking, rest % divisor != 0);
}

static uint64_t round_decimal(FloatFormat format, Numeral *numeral)
{
    int64_t decimal = numeral->scale + numeral->exponent;
    if (llabs(decimal + numeral->digit_count) > DECIMAL_RANGE)
        return float_pack(format, 1, decimal > 0 ? HUGE_EXPONENT : -HUGE_EXPONENT, false);
    if (is_short(numeral, decimal))
        return round_short(format, numeral->digits.limbs[0], decimal);
    return round_quotient(format, numeral, decimal, 0);
}

static uint64_t round_hexadecimal(FloatFormat format, Numeral *numeral)
{
    enum { BITS_PER_DIGIT = 4 };
    return round_quotient(format, numeral, 0, BITS_PER_DIGIT * numeral->scale + numeral->exponent);
}

FloatLiteral float_parse(FloatFormat format, const char *text, size_t length)
{
    bool is_hexadecimal = length > 2 && lower_case(text[1]) == 'x';
    const char *digits = is_hexadecimal ? text + 2 : text;

    Numeral numeral;
    read_numeral(&numeral, digits, text + length, is_hexadecimal ? 16 : 10);
    if (numeral.digits.count == 0)
        return (FloatLiteral){.value = 0, .is_nonzero = false};

    uint64_t bits = is_hexadecimal ? round_hexadecimal(format, &numeral) : round_decimal(format, &numeral);
    return (FloatLiteral){.value = float_decode(format, bits), .is_nonzero = true};
}

/* Printing */

/* Outside these decimal exponents a number is printed with an exponent. */
enum { LEAST_PLAIN_EXPONENT = -4, MOST_PLAIN_EXPONENT = 15 };

/* Writes the first `count` significant digits of `magnitude`, and returns the decimal exponent of the first. */
static int find_digits(double magnitude, int count, char *digits)
{
    char printed[FLOAT_TEXT_SIZE];
    snprintf(printed, sizeof printed, "%.*e", count - 1, magnitude);

    /* The locale decides what lies between the first digit and the rest, so the rest are found from their end. */
    const char *marker = strchr(printed, 'e');
    digits[0] = printed[0];
    memcpy(digits + 1, marker - (count - 1), (size_t)count - 1);
    return (int)read_exponent(marker + 1, marker + strlen(marker));
}

/* Prints `magnitude` to `count` significant digits, with at least one digit on each side of the point. */
static void print_digits(double magnitude, int count, char *text, size_t size)
{
    char digits[24] = "000000000000000000000"; /* zeros pad the digits that are found */
    int exponent = find_digits(magnitude, count, digits);

    if (exponent < LEAST_PLAIN_EXPONENT || exponent > MOST_PLAIN_EXPONENT) {
        int places = count > 1 ? count - 1 : 1;
        snprintf(text, size, "%c.%.*se%d", digits[0], places, digits + 1, exponent);
    } else if (exponent < 0) {
        snprintf(text, size, "0.%.*s%.*s", -exponent - 1, "000", count, digits);
    } else {
        int whole = exponent + 1;
        int places = count > whole ? count - whole : 1;
        snprintf(text, size, "%.*s.%.*s", whole, digits, places, digits + whole);
    }
}

static bool parses_to(FloatFormat format, const char *text, double value)
{
    return float_parse(format, text, strlen(text)).value == value;
}

void float_print(FloatFormat format, double value, char text[FLOAT_TEXT_SIZE])
{
    if (signbit(value))
        *text++ = '-';
    if (!isfinite(value)) {
        memcpy(text, isnan(value) ? "nan" : "inf", sizeof "nan");
        return;
    }

    /* The numbers that round to a power of two reach twice as far above it as below, so their centre is tried too. */
    double magnitude = fabs(value);
    double centre = magnitude * (1 + ldexp(0.125, -format.fraction_bits));
    const double candidates[] = {magnitude, centre};

    for (int count = 1; count <= DBL_DECIMAL_DIG; count++) {
        for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++) {
            print_digits(candidates[i], count, text, FLOAT_TEXT_SIZE - 1);
            if (parses_to(format, text, magnitude))
                return;
        }
    }
}

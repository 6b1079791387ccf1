/* Floats from and to text. A literal's digits are one exact fraction, which long division rounds once. */
#include "base/floats.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEPT_DIGITS = 800,       /* no midpoint between doubles has more; the rest only break ties */
    DECIMAL_RANGE = 400,     /* beyond 10^400, or below its inverse, every format has overflowed or vanished */
    HUGE_EXPONENT = 1 << 30, /* more than a source file has digits */
    BIG_WORDS = 132,         /* holds 10^(KEPT_DIGITS + DECIMAL_RANGE), doubled */
};

typedef struct {
    uint32_t words[BIG_WORDS]; /* least first; the top one in use is not zero */
    int count;
} Big;

static void big_multiply_add(Big *big, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;
    for (int i = 0; i < big->count; i++, carry >>= 32) {
        carry += (uint64_t)big->words[i] * factor;
        big->words[i] = (uint32_t)carry;
    }
    if (carry)
        big->words[big->count++] = (uint32_t)carry;
}

static int big_bits(const Big *big)
{
    return big->count ? 32 * big->count - __builtin_clz(big->words[big->count - 1]) : 0;
}

static void big_shift_left(Big *big, int bits)
{
    for (; bits > 0; bits -= 31)
        big_multiply_add(big, 1U << (bits < 31 ? bits : 31), 0);
}

static bool big_is_less(const Big *a, const Big *b)
{
    if (a->count != b->count)
        return a->count < b->count;
    for (int i = a->count - 1; i >= 0; i--)
        if (a->words[i] != b->words[i])
            return a->words[i] < b->words[i];
    return false;
}

static void big_subtract(Big *a, const Big *b)
{
    uint64_t borrow = 0;
    for (int i = 0; i < a->count; i++) {
        uint64_t difference = (uint64_t)a->words[i] - (i < b->count ? b->words[i] : 0) - borrow;
        a->words[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    while (a->count && a->words[a->count - 1] == 0)
        a->count--;
}

/* A literal's value is digits * base^scale * (10 or 2)^exponent, and a little more if `has_more`. */
typedef struct {
    Big digits;
    int digit_count;
    int64_t scale, exponent;
    bool has_more;
} Digits;

static int64_t read_exponent(const char *at, const char *end)
{
    bool is_negative = at < end && *at == '-';
    int64_t exponent = 0;
    for (at += at < end && (*at == '-' || *at == '+'); at < end && exponent < HUGE_EXPONENT; at++)
        exponent = 10 * exponent + (*at - '0');
    return is_negative ? -exponent : exponent;
}

static void read_digits(Digits *out, const char *at, const char *end, unsigned base)
{
    bool is_past_point = false;
    out->digits.count = out->digit_count = 0;
    out->scale = 0;
    out->has_more = false;
    for (; at < end && (*at | ' ') != (base == 10 ? 'e' : 'p'); at++) {
        unsigned digit = *at <= '9' ? (unsigned)(*at - '0') : (unsigned)((*at | ' ') - 'a' + 10);
        if (*at == '.') {
            is_past_point = true;
        } else if (out->digit_count < KEPT_DIGITS) {
            big_multiply_add(&out->digits, base, digit);
            out->digit_count += out->digits.count > 0;
            out->scale -= is_past_point;
        } else {
            out->has_more |= digit != 0;
            out->scale += !is_past_point;
        }
    }
    out->exponent = at < end ? read_exponent(at + 1, end) : 0;
}

/* Rounds digits * 10^decimal * 2^binary. */
static uint64_t round_quotient(FloatFormat format, Digits *number, int64_t decimal, int64_t binary)
{
    Big *dividend = &number->digits, divisor;
    divisor.words[0] = 1;
    divisor.count = 1;
    for (int64_t i = llabs(decimal); i > 0; i--)
        big_multiply_add(decimal > 0 ? dividend : &divisor, 10, 0);
    int shift = big_bits(dividend) - big_bits(&divisor);
    big_shift_left(shift > 0 ? &divisor : dividend, abs(shift));

    int bits = format.fraction_bits + 4;
    uint64_t quotient = 0;
    for (int i = 0; i < bits; i++) {
        bool fits = !big_is_less(dividend, &divisor);
        if (fits)
            big_subtract(dividend, &divisor);
        quotient = quotient << 1 | fits;
        big_shift_left(dividend, 1);
    }
    return float_pack(format, quotient, binary + shift - bits + 1, dividend->count > 0 || number->has_more);
}

/* Nearly every literal has few digits and a small scale, so that 64-bit division is exact enough. */
static bool round_short(FloatFormat format, const Digits *number, int64_t decimal, uint64_t *bits)
{
    if (number->digits.count != 1 || decimal > 0 || decimal < -9 || format.fraction_bits > FLOAT_SINGLE.fraction_bits)
        return false;
    uint64_t divisor = 1, digits = number->digits.words[0];
    for (; decimal < 0; decimal++)
        divisor *= 10;
    int shift = __builtin_clzll(digits);
    digits <<= shift;
    *bits = float_pack(format, digits / divisor, -shift, digits % divisor != 0);
    return true;
}

FloatLiteral float_parse(FloatFormat format, const char *text, size_t length)
{
    bool is_hex = length > 2 && (text[1] | ' ') == 'x';
    Digits number;
    read_digits(&number, text + (is_hex ? 2 : 0), text + length, is_hex ? 16 : 10);
    if (number.digits.count == 0)
        return (FloatLiteral){0, false};

    int64_t decimal = number.scale + number.exponent;
    uint64_t bits = 0;
    if (is_hex)
        bits = round_quotient(format, &number, 0, 4 * number.scale + number.exponent);
    else if (llabs(decimal + number.digit_count) > DECIMAL_RANGE)
        bits = float_pack(format, 1, decimal > 0 ? HUGE_EXPONENT : -HUGE_EXPONENT, false);
    else if (!round_short(format, &number, decimal, &bits))
        bits = round_quotient(format, &number, decimal, 0);
    return (FloatLiteral){float_decode(format, bits), true};
}

/* printf supplies the digits; the point is placed here, since printf's is the locale's. */
static void print_digits(double magnitude, int count, char *text, size_t size)
{
    char printed[FLOAT_TEXT_SIZE], digits[24] = "000000000000000000000";
    snprintf(printed, sizeof printed, "%.*e", count - 1, magnitude);
    const char *marker = strchr(printed, 'e');
    int exponent = (int)read_exponent(marker + 1, marker + strlen(marker));
    digits[0] = printed[0];
    memcpy(digits + 1, marker - (count - 1), (size_t)count - 1);
    if (exponent < -4 || exponent > 15)
        snprintf(text, size, "%c.%.*se%d", digits[0], count > 1 ? count - 1 : 1, digits + 1, exponent);
    else if (exponent < 0)
        snprintf(text, size, "0.%.*s%.*s", -exponent - 1, "000", count, digits);
    else
        snprintf(text, size, "%.*s.%.*s", exponent + 1, digits, count > exponent + 1 ? count - exponent - 1 : 1,
                 digits + exponent + 1);
}

void float_print(FloatFormat format, double value, char text[FLOAT_TEXT_SIZE])
{
    if (signbit(value))
        *text++ = '-';
    if (!isfinite(value)) {
        memcpy(text, isnan(value) ? "nan" : "inf", 4);
        return;
    }
    /* The numbers that round to a power of two reach twice as far above it as below, so their centre is tried too. */
    double magnitude = fabs(value), centre = magnitude * (1 + ldexp(0.125, -format.fraction_bits));
    for (int attempt = 0; attempt < 2 * DBL_DECIMAL_DIG; attempt++) {
        print_digits(attempt % 2 ? centre : magnitude, attempt / 2 + 1, text, FLOAT_TEXT_SIZE - 1);
        if (float_parse(format, text, strlen(text)).value == magnitude)
            return;
    }
}

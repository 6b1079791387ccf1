/* Halves to and from text: every half, and every midpoint between two, in float_parse and through the compiler. */
#include "batch.h"
#include "reference.h"

#include "number/floats.h"
#include "support/suite.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* `text` has no sign and no suffix. */
static void expect_parsed(unsigned bits, const char *text)
{
    uint64_t parsed = float_encode(FLOAT_HALF, float_parse(FLOAT_HALF, text, strlen(text)).value);
    if (parsed != bits)
        ck_abort_msg("%.200s was parsed as 0x%04X, not 0x%04X", text, (unsigned)parsed, bits);
}

static void expect_literal(unsigned bits, const char *text)
{
    expect_parsed(bits & ~HALF_SIGN, text + (*text == '-'));
    expect_half(bits, "%shf", text);
}

START_TEST(every_half_decodes_and_encodes)
{
    for (unsigned bits = 0; bits < HALVES; bits++) {
        double value = float_decode(FLOAT_HALF, bits), expected = reference_value(bits);
        bool is_right = isnan(expected) ? isnan(value) : value == expected && !signbit(value) == !signbit(expected);
        if (!is_right || float_encode(FLOAT_HALF, value) != bits)
            ck_abort_msg("0x%04X was decoded as %a", bits, value);
    }
}
END_TEST

static bool has_decimal_of(int digits, unsigned bits)
{
    MPFR_DECL_INIT(value, HALF_PRECISION);
    mpfr_set_d(value, reference_value(bits), MPFR_RNDN);
    char below[32], above[32];
    mpfr_snprintf(below, sizeof below, "%.*RDe", digits - 1, value);
    mpfr_snprintf(above, sizeof above, "%.*RUe", digits - 1, value);
    return reference_parse(below) == bits || reference_parse(above) == bits;
}

static int significant_digits(const char *text)
{
    int count = 0, through_last_nonzero = 0;
    for (text += strspn(text, "-0."); *text && *text != 'e'; text++) {
        count += *text != '.';
        through_last_nonzero = *text > '0' ? count : through_last_nonzero;
    }
    return through_last_nonzero;
}

START_TEST(every_half_prints_as_its_shortest_decimal)
{
    for (unsigned bits = 0; bits < HALVES; bits++) {
        char text[FLOAT_TEXT_SIZE];
        float_print(FLOAT_HALF, float_decode(FLOAT_HALF, bits), text);
        if (!isfinite(reference_value(bits))) {
            ck_assert_str_eq(text + (bits >= HALF_SIGN), isnan(reference_value(bits)) ? "nan" : "inf");
            continue;
        }
        int digits = significant_digits(text);
        if (reference_parse(text) != bits || (digits > 1 && has_decimal_of(digits - 1, bits)))
            ck_abort_msg("0x%04X was printed as %s", bits, text);
        expect_literal(bits, text);
    }
    batch_finish();
}
END_TEST

START_TEST(every_half_parses_from_hex)
{
    for (unsigned bits = 0; bits < HALVES; bits++) {
        char text[32];
        snprintf(text, sizeof text, bits % 2 ? "%a" : "%A", reference_value(bits));
        if (isfinite(reference_value(bits)))
            expect_literal(bits, text);
    }
    batch_finish();
}
END_TEST

/* Writes the midpoint above each half with `format`, and the numbers 2^-`gap` to either side of it. The last is the
 * threshold of infinity. */
static void check_midpoints(const char *format, int gap, unsigned stride, void (*expect)(unsigned, const char *))
{
    MPFR_DECL_INIT(value, 4000);
    for (unsigned below = (HALF_INFINITY - 1) % stride; below < HALF_INFINITY; below += stride) {
        double midpoint = (reference_value(below) + fmin(reference_value(below + 1), 65536)) / 2;
        for (int side = -1; side <= 1; side++) {
            char text[1200];
            mpfr_set_si_2exp(value, side, -gap, MPFR_RNDN);
            mpfr_add_d(value, value, midpoint, MPFR_RNDN);
            mpfr_snprintf(text, sizeof text, format, value);
            expect(below + (side ? side > 0 : below % 2), text);
        }
    }
    batch_finish();
}

/* The gaps are too small for a double, so a detour through one would round them away. */
START_TEST(decimal_midpoints_round_to_even)
{
    check_midpoints("%.40Rf", 100, 1, expect_literal);
    check_midpoints("%.45Re", 100, 1, expect_literal);
}
END_TEST

START_TEST(hex_midpoints_round_to_even)
{
    check_midpoints("%Ra", 100, 1, expect_literal);
}
END_TEST

START_TEST(the_thousandth_digit_breaks_a_tie)
{
    check_midpoints("%.1000Rf", 3300, 31, expect_parsed);
    check_midpoints("%Ra", 3900, 31, expect_parsed);
}
END_TEST

/* Short literals take a faster path than those above. */
START_TEST(seeded_literals_match_mpfr)
{
    for (int i = 0; i < 100000; i++) {
        char digits[24], text[48];
        int count = snprintf(digits, sizeof digits, "%ju", (uintmax_t)(seeded_bits() >> seeded_bits() % 64));
        int point = (int)(seeded_bits() % (unsigned)(count + 1)), exponent = (int)(seeded_bits() % 17) - 9 - point;
        snprintf(text, sizeof text, "%.*s.%se%d", point, digits, digits + point, exponent);
        expect_literal(reference_parse(text), text);
        expect_float(strtof(text, NULL), "%s", text);
        if (float_parse(FLOAT_DOUBLE, text, strlen(text)).value != strtod(text, NULL))
            ck_abort_msg("%s is another double", text);
    }
    batch_finish();
}
END_TEST

START_TEST(spellings_and_extremes)
{
    static const struct {
        unsigned bits;
        const char *text;
    } literals[] = {
        {0x3C00, "1."},
        {0x3800, ".5"},
        {0x4900, "1E+1"},
        {0x3C00, "0001.000"},
        {0x3200, "0x1.8p-3"},
        {0x3800, "0x.8p0"},
        {0x4000, "0x1.p+1"},
        {0x5BF8, "0XfFP0"},
        {0x7C00, "1e400"},
        {0x7C00, "1e9999999999"},
        {0x7C00, "0x1p9999999999"},
        {0x0000, "0e9999999999"},
        {0x0000, "1e-400"},
        {0x0000, "1e-9999999999"},
        {0x0000, "0x1p-9999999999"},
        {0x8000, "-0.0"},
    };
    for (size_t i = 0; i < sizeof literals / sizeof *literals; i++)
        expect_literal(literals[i].bits, literals[i].text);
    batch_finish();
}
END_TEST

int main(void)
{
    return RUN_TESTS("literals", every_half_decodes_and_encodes, every_half_prints_as_its_shortest_decimal,
                     every_half_parses_from_hex, decimal_midpoints_round_to_even, hex_midpoints_round_to_even,
                     the_thousandth_digit_breaks_a_tie, seeded_literals_match_mpfr, spellings_and_extremes);
}

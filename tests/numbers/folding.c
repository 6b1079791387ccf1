/* Constant folding through the compiler, against MPFR. Operands are written by their bits, so that infinities and NaNs
 * take part and the parser does not. */
#include "batch.h"
#include "reference.h"

#include "support/suite.h"

#include <math.h>

#define HALF "uint16BitsToFloat16(%uus)"

typedef int Unary(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding);
typedef int Binary(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding);

static const struct {
    char symbol;
    Binary *function;
} operators[] = {{'+', mpfr_add}, {'-', mpfr_sub}, {'*', mpfr_mul}, {'/', mpfr_div}};

static unsigned apply(Binary *function, unsigned a, unsigned b)
{
    MPFR_DECL_INIT(x, HALF_PRECISION);
    MPFR_DECL_INIT(y, HALF_PRECISION);
    mpfr_set_d(x, reference_value(a), MPFR_RNDN);
    mpfr_set_d(y, reference_value(b), MPFR_RNDN);
    return reference_finish(x, function(x, x, y, MPFR_RNDN));
}

static unsigned any_half(void)
{
    static const unsigned edges[] = {0, 1, 0x3FF, 0x400, 0x3C00, 0x7BFF, HALF_INFINITY, HALF_NAN};
    unsigned bits = seeded_bits() % HALVES;
    return seeded_bits() % 16 ? bits : edges[bits % 8] | (bits & HALF_SIGN);
}

/* As often as not of a like magnitude, where sums cancel and tie. */
static unsigned partner_of(unsigned a)
{
    return seeded_bits() % 2 ? any_half() : a ^ (seeded_bits() & (HALF_SIGN | 0xFFF));
}

START_TEST(operators_are_correctly_rounded)
{
    for (int i = 0; i < 50000; i++) {
        unsigned a = any_half(), b = partner_of(a);
        for (int k = 0; k < 4; k++)
            expect_half(apply(operators[k].function, a, b), HALF " %c " HALF, a, operators[k].symbol, b);
    }
    batch_finish();
}
END_TEST

START_TEST(each_step_is_rounded)
{
    for (int i = 0; i < 50000; i++) {
        unsigned a = any_half(), b = partner_of(a), c = partner_of(a);
        int first = i % 4, second = i / 4 % 4;
        expect_half(apply(operators[second].function, apply(operators[first].function, a, b), c),
                    "(" HALF " %c " HALF ") %c " HALF, a, operators[first].symbol, b, operators[second].symbol, c);
    }
    batch_finish();
}
END_TEST

START_TEST(vectors_and_matrices_fold_like_scalars)
{
    for (int i = 0; i < 10000; i++) {
        unsigned a = any_half(), b = partner_of(a), bits = apply(operators[i % 4].function, a, b);
        expect_half(bits, "(f16vec3(1, 2, " HALF ") %c " HALF ").z", a, operators[i % 4].symbol, b);
        expect_half(bits, "(f16mat2(1, 2, " HALF ", 4) %c " HALF ")[1][0]", a, operators[i % 4].symbol, b);
    }
    batch_finish();
}
END_TEST

START_TEST(comparisons_are_ieee)
{
    for (int i = 0; i < 5000; i++) {
        unsigned a = any_half(), b = i % 4 ? partner_of(a) : a;
        double x = reference_value(a), y = reference_value(b);
        const char *symbols[] = {"<", "<=", ">", ">=", "==", "!="};
        const int truths[] = {(x < y), (x <= y), (x > y), (x >= y), (x == y), (x != y)};
        for (int k = 0; k < 6; k++)
            expect_half(reference_round(truths[k]), "float16_t(" HALF " %s " HALF ")", a, symbols[k], b);
    }
    batch_finish();
}
END_TEST

START_TEST(every_half_widens_exactly)
{
    for (unsigned bits = 0; bits < HALVES; bits++) {
        double value = reference_value(bits);
        expect_float((float)value, "float(" HALF ")", bits);
        if (isfinite(value))
            expect_float((float)(int)value, "float(int(" HALF "))", bits);
    }
    batch_finish();
}
END_TEST

/* A double's neighbours of a midpoint would land on it in a detour through float. */
START_TEST(floats_and_doubles_narrow_in_one_step)
{
    for (unsigned below = 0; below < HALF_INFINITY; below++) {
        double midpoint = (reference_value(below) + fmin(reference_value(below + 1), 65536)) / 2;
        const double targets[] = {0, midpoint, INFINITY};
        for (int side = 0; side < 3; side++) {
            double wide = nextafter(midpoint, targets[side]),
                   single = nextafterf((float)midpoint, (float)targets[side]);
            expect_half(reference_round(wide), "float16_t(%.17elf)", wide);
            expect_half(reference_round(-single), "float16_t(-%.9e)", single);
        }
    }
    batch_finish();
}
END_TEST

START_TEST(integers_narrow_in_one_step)
{
    for (int value = 0; value < 70000; value++)
        expect_half(reference_round(value % 3 ? value : -value), "float16_t(%d%s)", value % 3 ? value : -value,
                    value % 3 == 1 ? "ul" : "");
    expect_half(HALF_INFINITY, "float16_t(18446744073709551615ul)");
    batch_finish();
}
END_TEST

/* The compiler works a call in double and rounds that, which differs from correct rounding only for a result within
 * 2^-53 of a midpoint. These have none. */
START_TEST(functions_of_one_half_are_correctly_rounded)
{
    static const struct {
        const char *name;
        Unary *function;
    } functions[] = {
        {"sin", mpfr_sin},
        {"cos", mpfr_cos},
        {"tan", mpfr_tan},
        {"asin", mpfr_asin},
        {"acos", mpfr_acos},
        {"atan", mpfr_atan},
        {"sinh", mpfr_sinh},
        {"cosh", mpfr_cosh},
        {"tanh", mpfr_tanh},
        {"asinh", mpfr_asinh},
        {"acosh", mpfr_acosh},
        {"atanh", mpfr_atanh},
        {"exp", mpfr_exp},
        {"exp2", mpfr_exp2},
        {"log", mpfr_log},
        {"log2", mpfr_log2},
        {"sqrt", mpfr_sqrt},
        {"abs", mpfr_abs},
        {"floor", mpfr_rint_floor},
        {"ceil", mpfr_rint_ceil},
        {"trunc", mpfr_rint_trunc},
        {"roundEven", mpfr_rint},
        {"inversesqrt", mpfr_rec_sqrt},
    };
    MPFR_DECL_INIT(x, HALF_PRECISION);
    for (size_t k = 0; k < sizeof functions / sizeof *functions; k++) {
        for (int i = 0; i < 4000; i++) {
            unsigned a = any_half();
            mpfr_set_d(x, reference_value(a), MPFR_RNDN);
            if (a != HALF_SIGN) /* MPFR and C disagree on the inverse root of -0 */
                expect_half(reference_finish(x, functions[k].function(x, x, MPFR_RNDN)), "%s(" HALF ")",
                            functions[k].name, a);
        }
    }
    batch_finish();
}
END_TEST

/* With magnitudes from 1/8 to 8, these sums of products are exact in double. */
START_TEST(a_call_or_a_product_is_one_step)
{
    for (int i = 0; i < 10000; i++) {
        unsigned h[4];
        double x[4];
        for (int k = 0; k < 4; k++) {
            h[k] = 0x3000 + seeded_bits() % 0x1800 + (seeded_bits() & HALF_SIGN);
            x[k] = reference_value(h[k]);
        }
        unsigned dot = reference_round(x[0] * x[2] + x[1] * x[3]);
        expect_half(reference_round(x[0] * x[1] + x[2]), "fma(" HALF ", " HALF ", " HALF ")", h[0], h[1], h[2]);
        expect_half(reference_round(x[0] * (1 - x[2]) + x[1] * x[2]), "mix(" HALF ", " HALF ", " HALF ")", h[0], h[1],
                    h[2]);
        expect_half(dot, "dot(f16vec2(" HALF ", " HALF "), f16vec2(" HALF ", " HALF "))", h[0], h[1], h[2], h[3]);
        expect_half(dot, "(f16mat2(" HALF ", 0, " HALF ", 0) * f16vec2(" HALF ", " HALF ")).x", h[0], h[1], h[2], h[3]);
        expect_half(apply(mpfr_hypot, h[0], h[1]), "length(f16vec2(" HALF ", " HALF "))", h[0], h[1]);
        expect_half(apply(mpfr_atan2, h[0], h[1]), "atan(" HALF ", " HALF ")", h[0], h[1]);
        expect_half(apply(mpfr_pow, h[0] & ~HALF_SIGN, h[1]), "pow(abs(" HALF "), " HALF ")", h[0], h[1]);
    }
    batch_finish();
}
END_TEST

int main(void)
{
    return RUN_TESTS("folding", operators_are_correctly_rounded, each_step_is_rounded,
                     vectors_and_matrices_fold_like_scalars, comparisons_are_ieee, every_half_widens_exactly,
                     floats_and_doubles_narrow_in_one_step, integers_narrow_in_one_step,
                     functions_of_one_half_are_correctly_rounded, a_call_or_a_product_is_one_step);
}

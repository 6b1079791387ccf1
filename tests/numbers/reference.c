#include "reference.h"

#include <math.h>

double reference_value(unsigned bits)
{
    int exponent = (int)(bits >> 10 & 31), fraction = (int)(bits & 1023);
    double magnitude = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    if (exponent == 31)
        magnitude = fraction ? NAN : INFINITY;
    return bits & HALF_SIGN ? -magnitude : magnitude;
}

/* Halves are in the order of their bits, so a search finds the one that equals `value`. */
static unsigned bits_of(double value)
{
    if (isnan(value))
        return HALF_NAN;
    unsigned bits = 0;
    for (unsigned step = HALF_SIGN / 2; step; step /= 2)
        if (reference_value(bits + step) <= fabs(value))
            bits += step;
    return signbit(value) ? bits | HALF_SIGN : bits;
}

unsigned reference_finish(mpfr_t rounded, int direction)
{
    mpfr_exp_t least = mpfr_get_emin(), greatest = mpfr_get_emax();
    mpfr_set_emin(-23);
    mpfr_set_emax(16);
    mpfr_subnormalize(rounded, mpfr_check_range(rounded, direction, MPFR_RNDN), MPFR_RNDN);
    mpfr_set_emin(least);
    mpfr_set_emax(greatest);
    return bits_of(mpfr_get_d(rounded, MPFR_RNDN));
}

unsigned reference_round(double value)
{
    MPFR_DECL_INIT(rounded, HALF_PRECISION);
    return reference_finish(rounded, mpfr_set_d(rounded, value, MPFR_RNDN));
}

unsigned reference_parse(const char *text)
{
    MPFR_DECL_INIT(rounded, HALF_PRECISION);
    return reference_finish(rounded, mpfr_strtofr(rounded, text, NULL, 0, MPFR_RNDN));
}

uint64_t seeded_bits(void)
{
    static uint64_t state = 1;
    uint64_t bits = 0;
    for (int i = 0; i < 2; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        bits = bits << 32 | state >> 32;
    }
    return bits;
}

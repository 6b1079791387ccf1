#include "range.h"

#include "device.h"

#include <math.h>

enum { SIGN = 0x8000, INFINITE = 0x7C00, ONE_BINADE = 0x400 };

static bool are_denormals_bound;

/* The gap between halves at `value`. */
static double ulp(double value)
{
    return ldexp(1, ilogb(fmin(fmax(fabs(value), HALF_MIN_NORMAL), HALF_MAX)) - 10);
}

static double rounded(double (*to_integer)(double), double value)
{
    double result = to_integer(value / ulp(value)) * ulp(value);
    return fabs(result) > HALF_MAX ? copysign(INFINITY, value) : result;
}

double half_nearest(double value)
{
    return rounded(nearbyint, value);
}

double half_flushed(double value)
{
    return fabs(value) < HALF_MIN_NORMAL ? copysign(0, value) : value;
}

double half_value(uint16_t bits)
{
    int exponent = (bits & INFINITE) / ONE_BINADE, fraction = bits % ONE_BINADE;
    double magnitude = exponent ? ldexp(ONE_BINADE + fraction, exponent - 25) : ldexp(fraction, -24);
    if ((bits & INFINITE) == INFINITE)
        magnitude = fraction ? NAN : INFINITY;
    return bits & SIGN ? -magnitude : magnitude;
}

uint16_t half_bits(double value)
{
    double magnitude = fabs(half_nearest(value)), gap = ulp(magnitude);
    int bits = isfinite(magnitude) ? (ilogb(gap) + 24) * ONE_BINADE + (int)(magnitude / gap) : INFINITE;
    return (uint16_t)(bits | (signbit(value) ? SIGN : 0));
}

bool range_is_finite(Range range)
{
    return isfinite(range.low) && isfinite(range.high);
}

bool range_holds(Range range, double value)
{
    return value >= range.low && value <= range.high;
}

Range either(Range a, Range b)
{
    if (!range_is_finite(a) || !range_is_finite(b))
        return (Range){-INFINITY, INFINITY};
    return (Range){fmin(a.low, b.low), fmax(a.high, b.high)};
}

void range_set_denormals_bound(bool are_bound)
{
    are_denormals_bound = are_bound;
}

bool range_keeps_denormals(void)
{
    return are_denormals_bound && device()->v12.shaderDenormPreserveFloat16;
}

static Range or_flushed(Range range)
{
    if (range_keeps_denormals())
        return range;
    return either(range, (Range){half_flushed(range.low), half_flushed(range.high)});
}

Range exact(double value)
{
    return or_flushed((Range){value, value});
}

Range within(Range range, double error)
{
    return or_flushed((Range){rounded(floor, range.low - error), rounded(ceil, range.high + error)});
}

Range within_ulps(Range range, double ulps)
{
    return within(range, ulps * fmax(ulp(range.low), ulp(range.high)));
}

Range correct(double value)
{
    if (!device()->v12.shaderRoundingModeRTEFloat16)
        return within(exact(value), 0);
    Range nearest = exact(half_nearest(value));
    bool may_flush_first = half_flushed(value) == 0 && !range_keeps_denormals();
    return may_flush_first ? either(nearest, exact(0)) : nearest;
}

static Range span(double a, double b)
{
    return either((Range){a, a}, (Range){b, b});
}

Range image(double (*monotonic)(double), Range x)
{
    return span(monotonic(x.low), monotonic(x.high));
}

Range plus(Range a, Range b)
{
    return within((Range){a.low + b.low, a.high + b.high}, 0);
}

Range minus(Range a, Range b)
{
    return plus(a, (Range){-b.high, -b.low});
}

Range times(Range a, Range b)
{
    return within(either(span(a.low * b.low, a.low * b.high), span(a.high * b.low, a.high * b.high)), 0);
}

Range over(Range a, Range b)
{
    if (range_holds(b, 0) || fmin(fabs(b.low), fabs(b.high)) < HALF_MIN_NORMAL || fmax(-b.low, b.high) > 0x1p14)
        return (Range){-INFINITY, INFINITY};
    return within_ulps(either(span(a.low / b.low, a.low / b.high), span(a.high / b.low, a.high / b.high)), 2.5);
}

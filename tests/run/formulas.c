#include "formulas.h"

#include <math.h>

static double inverse_root(double x)
{
    return 1 / sqrt(x);
}

Range root(Range x)
{
    return x.high == 0 ? x : over(exact(1), within_ulps(image(inverse_root, x), 2));
}

Range exponential(double (*function)(double), Range x)
{
    return within_ulps(image(function, x), 1 + 2 * fmax(-x.low, x.high));
}

Range logarithm(double (*function)(double), Range x)
{
    Range relative = within_ulps(image(function, x), 3);
    return x.high < 0.5 || x.low > 2 ? relative : either(relative, within(image(function, x), 0x1p-7));
}

/* For x from -pi to pi. */
Range wave(double (*function)(double), double x)
{
    return within(exact(function(x)), 0x1p-7);
}

Range arctangent(Range y, Range x)
{
    Range low = either(exact(atan2(y.low, x.low)), exact(atan2(y.low, x.high)));
    return within_ulps(either(low, either(exact(atan2(y.high, x.low)), exact(atan2(y.high, x.high)))), 5);
}

Range other_leg(double x)
{
    return root(minus(exact(1), times(exact(x), exact(x))));
}

Range hyperbolic(Range (*combine)(Range, Range), double x)
{
    return times(combine(exponential(exp, exact(x)), exponential(exp, exact(-x))), exact(0.5));
}

Range inverse_hyperbolic(double x, double one)
{
    return logarithm(log, plus(exact(x), root(plus(times(exact(x), exact(x)), exact(one)))));
}

Range inverse_tanh(double x)
{
    return times(logarithm(log, over(plus(exact(1), exact(x)), minus(exact(1), exact(x)))), exact(0.5));
}

Range modulo(double x, double y)
{
    return minus(exact(x), times(exact(y), image(floor, over(exact(x), exact(y)))));
}

/* The second is the first rearranged, as Vulkan allows. */
Range blend(double x, double y, double a)
{
    return either(plus(times(exact(x), minus(exact(1), exact(a))), times(exact(y), exact(a))),
                  plus(exact(x), times(minus(exact(y), exact(x)), exact(a))));
}

static double saturate(double x)
{
    return fmin(fmax(x, 0), 1);
}

Range smooth_step(double edge0, double edge1, double x)
{
    Range t = image(saturate, over(minus(exact(x), exact(edge0)), minus(exact(edge1), exact(edge0))));
    Range rest = minus(exact(3), times(exact(2), t));
    return either(times(times(t, t), rest), times(t, times(t, rest)));
}

/* The terms may be added in any order, so each addition may be off by an ULP of the greatest possible sum. */
Range dot(Vector a, Vector b)
{
    Range sum = {0, 0};
    double greatest = 0;
    for (int i = 0; i < a.size; i++) {
        Range term = times(a.parts[i], b.parts[i]);
        sum = (Range){sum.low + term.low, sum.high + term.high};
        greatest += fmax(-term.low, term.high);
    }
    return within(sum, (a.size - 1) * greatest * 0x1p-10);
}

Range distance(Vector a, Vector b)
{
    for (int i = 0; i < a.size; i++)
        a.parts[i] = minus(a.parts[i], b.parts[i]);
    return root(dot(a, a));
}

Range cross(Vector a, Vector b, int i)
{
    int next = (i + 1) % 3, last = (i + 2) % 3;
    return minus(times(a.parts[next], b.parts[last]), times(a.parts[last], b.parts[next]));
}

Range face_forward(double n, Range facing)
{
    return either(exact(facing.low < 0 ? n : -n), exact(facing.high < 0 ? n : -n));
}

Range reflection(Vector incident, Vector normal, int i)
{
    return minus(incident.parts[i], times(times(exact(2), dot(normal, incident)), normal.parts[i]));
}

Range refraction(Vector incident, Vector normal, double eta, int i)
{
    Range cosine = dot(normal, incident), ratio = exact(eta);
    Range k = minus(exact(1), times(times(ratio, ratio), minus(exact(1), times(cosine, cosine))));
    if (k.high < 0)
        return exact(0);
    return minus(times(ratio, incident.parts[i]), times(plus(times(ratio, cosine), root(k)), normal.parts[i]));
}

/* Functions of floats that go component by component (GLSL 8.1 to 8.3). */
#include "number/families.h"

#include <assert.h>
#include <math.h>

#define PI 3.14159265358979323846

double round_even(double x)
{
    return isfinite(x) ? copysign(x - remainder(x, 1), x) : x;
}

static double modulo(NumberType type, double x, double y)
{
    double quotient = floor(round_step(type, x / y));
    return x - round_step(type, y * quotient);
}

static double smoothstep(double edge0, double edge1, double x)
{
    double t = fmin(fmax((x - edge0) / (edge1 - edge0), 0), 1);
    return t * t * (3 - 2 * t);
}

static double transcendental(FoldId function, double x, double y)
{
    switch (function) {
    case FOLD_RADIANS:
        return x * (PI / 180);
    case FOLD_DEGREES:
        return x * (180 / PI);
    case FOLD_SIN:
        return sin(x);
    case FOLD_COS:
        return cos(x);
    case FOLD_TAN:
        return tan(x);
    case FOLD_ASIN:
        return asin(x);
    case FOLD_ACOS:
        return acos(x);
    case FOLD_ATAN:
        return atan(x);
    case FOLD_ATAN2:
        return atan2(x, y);
    case FOLD_SINH:
        return sinh(x);
    case FOLD_COSH:
        return cosh(x);
    case FOLD_TANH:
        return tanh(x);
    case FOLD_ASINH:
        return asinh(x);
    case FOLD_ACOSH:
        return acosh(x);
    case FOLD_ATANH:
        return atanh(x);
    case FOLD_POW:
        return pow(x, y);
    case FOLD_EXP:
        return exp(x);
    case FOLD_LOG:
        return log(x);
    case FOLD_EXP2:
        return exp2(x);
    case FOLD_LOG2:
        return log2(x);
    case FOLD_SQRT:
        return sqrt(x);
    default:
        assert(function == FOLD_INVERSESQRT);
        return 1 / sqrt(x);
    }
}

static double real_result(FoldId function, NumberType type, double x, double y, double z)
{
    switch (function) {
    case FOLD_FLOOR:
        return floor(x);
    case FOLD_CEIL:
        return ceil(x);
    case FOLD_FRACT:
        return x - floor(x);
    case FOLD_TRUNC:
        return trunc(x);
    case FOLD_ROUND:
    case FOLD_ROUNDEVEN:
        return round_even(x);
    case FOLD_MOD:
        return modulo(type, x, y);
    case FOLD_MIX:
        return x * (1 - z) + y * z;
    case FOLD_STEP:
        return y < x ? 0 : 1;
    case FOLD_SMOOTHSTEP:
        return smoothstep(x, y, z);
    case FOLD_FMA:
        return fma(x, y, z);
    case FOLD_MATRIXCOMPMULT:
        return x * y;
    default:
        return transcendental(function, x, y);
    }
}

Value real_function(FoldId function, NumberType type, const Value arguments[MOST_FOLD_ARGUMENTS])
{
    double x = arguments[0].real;

    switch (function) {
    case FOLD_ISNAN:
        return (Value){.bits = isnan(x) != 0};
    case FOLD_ISINF:
        return (Value){.bits = isinf(x) != 0};
    case FOLD_LDEXP:
        return (Value){.real = ldexp(x, (int)arguments[1].integer)};
    default:
        return (Value){.real = float_canonical(real_result(function, type, x, arguments[1].real, arguments[2].real))};
    }
}

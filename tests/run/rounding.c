/* Under DEMI_WIDEN_HALVES a half constructor rounds as DEMI_HALF_ROUNDING and DEMI_HALF_DENORMALS say, on any device.
 * Each finite half is tried, with the midpoint above it and the numbers just beside both. */
#include "shader.h"

#include <math.h>

enum { GROUP_SIZE = 64, FINITE_HALVES = 0x7C00, VARIANTS = 6, CASES = FINITE_HALVES * VARIANTS };

static const struct {
    const char *glsl; /* of the double `x` */
    bool takes_doubles;
} roundings[] = {
    {"float(float16_t(float(x)))", false},
    {"float(f16vec2(1.0, float(x)).y)", false},
    {"float(f16mat2(mat2(float(x)))[1][1])", false},
    {"float(float16_t(x))", true},
};

enum { TO_NEAREST, TO_ZERO, FLUSHED, WAYS };

static double operand(int n, bool is_double)
{
    uint16_t bits = (uint16_t)(n / VARIANTS);
    double above = bits + 1 == FINITE_HALVES ? 65536 : half_value((uint16_t)(bits + 1));
    double value = n % 2 ? (half_value(bits) + above) / 2 : half_value(bits);

    int side = n % VARIANTS / 2;
    if (side && value != 0) {
        float toward = side == 1 ? 0 : INFINITY;
        value = is_double ? nextafter(value, toward) : nextafterf((float)value, toward);
    }
    return bits % 3 ? value : -value;
}

static double rounded(double value, int way)
{
    uint16_t bits = half_bits(value);
    if (way == TO_ZERO && fabs(half_value(bits)) > fabs(value))
        bits--;
    return way == FLUSHED ? half_flushed(half_value(bits)) : half_value(bits);
}

START_TEST(widened_constructors_round_as_asked)
{
    static double given[CASES];
    static float results[CASES];
    int row = _i % COUNT_OF(roundings);
    int way = _i / COUNT_OF(roundings);
    for (int n = 0; n < CASES; n++)
        given[n] = operand(n, roundings[row].takes_doubles);

    Shader shader = {.mode = WIDENED, .rounds_to_zero = way == TO_ZERO, .flushes_denormals = way == FLUSHED};
    if (way == TO_NEAREST && !device()->v12.shaderRoundingModeRTEFloat16) {
        skip_test("shaderRoundingModeRTEFloat16", true);
        return;
    }
    shader_add(&shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { double given[]; };\n"
               "layout(binding = 1) buffer Output { float results[]; };\n"
               "void main() { double x = given[gl_GlobalInvocationID.x]; results[gl_GlobalInvocationID.x] = %s; }\n",
               GROUP_SIZE, roundings[row].glsl);
    if (!shader_run(&shader, (Dispatch){given, sizeof given, results, sizeof results, CASES / GROUP_SIZE, NULL}))
        return;

    for (int n = 0; n < CASES; n++)
        if (results[n] != rounded(given[n], way))
            ck_abort_msg("%s, way %d: %a became %a, not %a", roundings[row].glsl, way, given[n], results[n],
                         rounded(given[n], way));
}
END_TEST

void add_rounding_tests(TCase *tests)
{
    ADD_ROWS(tests, widened_constructors_round_as_asked, roundings, WAYS);
}

/* DEMI_WIDEN_HALVES on whole programs: against the native module where arithmetic is exact, and elsewhere against a
 * model that computes in float and rounds where the manual says. Single operations are in the other files' tables. */
#include "shader.h"

#include <math.h>
#include <string.h>

enum { GROUP_SIZE = 64, GROUPS = 8, CASES = GROUPS * GROUP_SIZE };

typedef uint16_t Operands[3][4];
typedef uint16_t Result[4];

static bool run(Mode mode, const char *body, Operands operands[CASES], Result results[CASES])
{
    Shader shader = {.mode = mode};
    shader_add(&shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { f16vec4 operands[][3]; };\n"
               "layout(binding = 1) volatile buffer Output { f16vec4 results[]; };\n"
               "#define result results[gl_GlobalInvocationID.x]\n"
               "#define here gl_LocalInvocationIndex\n"
               "struct Pair { f16vec4 v; float16_t s; };\n"
               "const float16_t weights[3] = {0.25hf, -2.0hf, 1.5hf};\n"
               "shared f16vec4 tile[gl_WorkGroupSize.x];\n"
               "f16vec4 global;\n"
               "f16vec4 product(f16vec4 x, f16vec4 y) { return x * y; }\n"
               "void accumulate(inout f16vec4 sum, f16vec4 term, out float16_t first) { sum += term; first = sum.x; }\n"
               "float16_t which(float16_t x) { return 16.0hf; }\n"
               "float16_t which(float x) { return 32.0hf; }\n"
               "void main() {\n"
               "    f16vec4 given[3] = operands[gl_GlobalInvocationID.x], a = given[0], b = given[1], c = given[2];\n"
               "    %s\n"
               "}\n",
               GROUP_SIZE, body);
    memset(results, 0x55 + (int)mode, CASES * sizeof *results);
    return shader_run(&shader,
                      (Dispatch){operands, CASES * sizeof *operands, results, CASES * sizeof *results, GROUPS, NULL});
}

/* Operands are quarters from 0.25 to 4, of either sign. */
static const char *const exact_programs[] = {
    "result = product(a, b) - c * 0.5hf + 0.03125hf;",
    "global = a; float16_t first; accumulate(global, b, first); result = global * first + 0.03125hf;",
    "result = a; float16_t first; accumulate(result, b, first); accumulate(result, c + 0.125hf, result.w);",
    "f16vec4 sum = f16vec4(0.03125); for (int i = 0; i < 3; i++) sum += given[i] * weights[i]; result = sum;",
    "tile[here] = a * b; barrier(); result = tile[here ^ 1] + tile[63 - here].wzyx + 0.03125hf;",
    "Pair pairs[2] = {Pair(a, b.x), Pair(c, b.y)}, chosen = pairs[here & 1]; result = chosen.v * chosen.s;",
    "result = f16vec4(f16mat2(a) * f16mat2(b) + f16mat2(c)) + 0.03125hf;",
    "result = f16vec4(which(a.x), which(float(a.x)), which(a.x * b.x), which(a.x * 2.0));",
    "result = f16vec4(unpackFloat2x16(packFloat2x16(a.xy * b.xy) ^ 0x80000400u), a.zw);",
    "result = f16vec4(float16BitsToUint16(a * b) >> 8us);",
    "result = a; result.yw *= b.xz; result[here & 3]++; result += 0.03125hf;",
    "result = mix(min(a, b), clamp(c, -1.0hf, 2.0hf), greaterThan(a * b, c));",
};

START_TEST(exact_arithmetic_matches_the_native_module)
{
    static Operands operands[CASES];
    static Result native[CASES], widened[CASES];
    for (int n = 0; n < CASES; n++)
        for (int i = 0; i < 12; i++)
            operands[n][i / 4][i % 4] = half_bits(random_between(1, 16) * (random_bits() & 1 ? 0.25 : -0.25));
    if (!run(NATIVE, exact_programs[_i], operands, native) || !run(WIDENED, exact_programs[_i], operands, widened))
        return;
    for (int n = 0; n < CASES; n++)
        for (int i = 0; i < 4; i++)
            if (native[n][i] != widened[n][i])
                ck_abort_msg("%s: component %d is 0x%04X, but 0x%04X widened", exact_programs[_i], i, native[n][i],
                             widened[n][i]);
}
END_TEST

/* Operands are from 1 to 2, so that a product and a sum are exact in float, and not in half. */
static Range rounded_once(double a, double b, double c)
{
    return correct(a * b - c);
}

static Range rounded_twice(double a, double b, double c)
{
    Range product = correct(a * b);
    return either(correct(product.low - c), correct(product.high - c));
}

static Range packed_between(double a, double b, double c)
{
    Range product = packed(a * b);
    return either(correct(product.low - c), correct(product.high - c));
}

static Range never_overflowed(double a, double b, double c)
{
    (void)c;
    return correct(a * b);
}

static const struct {
    const char *glsl;
    Range (*model)(double a, double b, double c);
} inexact_programs[] = {
    {"result = a * b - c;", rounded_once},
    {"f16vec4 local = a * b; result = local - c;", rounded_once},
    {"result = product(a, b) - c;", rounded_once},
    {"tile[here] = a * b; barrier(); result = tile[here] - c;", rounded_once},
    {"result = a * b * 1024.0hf * 1024.0hf * 0x1p-10hf * 0x1p-10hf;", never_overflowed},
    {"result = a * b; result -= c;", rounded_twice},
    {"result = f16vec4(vec4(a) * vec4(b)) - c;", packed_between},
    {"result = f16vec4(a * b) - c;", packed_between},
    {"result = f16vec4(a.xy * b.xy, a.z * b.z, float16_t(a.w * b.w)) - c;", packed_between},
    {"result = uint16BitsToFloat16(float16BitsToUint16(a * b)) - c;", packed_between},
};

START_TEST(rounding_happens_at_stores_constructors_and_casts)
{
    static Operands operands[CASES];
    static Result results[CASES];
    for (int n = 0; n < CASES; n++)
        for (int i = 0; i < 12; i++)
            operands[n][i / 4][i % 4] = random_half(1, 2);
    if (!run(WIDENED, inexact_programs[_i].glsl, operands, results))
        return;
    for (int n = 0; n < CASES; n++) {
        for (int i = 0; i < 4; i++) {
            Range allowed = inexact_programs[_i].model(half_value(operands[n][0][i]), half_value(operands[n][1][i]),
                                                       half_value(operands[n][2][i]));
            if (!range_holds(allowed, half_value(results[n][i])))
                ck_abort_msg("%s: component %d is %a, not %a to %a", inexact_programs[_i].glsl, i,
                             half_value(results[n][i]), allowed.low, allowed.high);
        }
    }
}
END_TEST

void add_widening_tests(TCase *tests)
{
    ADD_ROWS(tests, exact_arithmetic_matches_the_native_module, exact_programs, 1);
    ADD_ROWS(tests, rounding_happens_at_stores_constructors_and_casts, inexact_programs, 1);
}

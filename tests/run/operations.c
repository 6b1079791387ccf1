/* Every operator and built-in on half scalars and vectors, native and widened, on random operands. */
#include "formulas.h"
#include "shader.h"

#include <math.h>

#define PI 3.14159265358979323846

/* One component of a result. In GLSL, `a`, `b` and `c` have the type T under test, and `p`, `q` and `r` are their first
 * components; B, I and S are T's vectors of bool, int and int16_t; `e` and `s` are variables of the last two. */
typedef struct {
    double a, b, c, p, q, r;
    Vector u, v, w; /* all of a, b and c */
    int i;
    int equal_parts; /* of a and b */
} Lane;

enum { SCALAR = 1 << 1, THREE = 1 << 3, VECTORS = 1 << 2 | THREE | 1 << 4, ALL = SCALAR | VECTORS };

static double mantissa(double x)
{
    return frexp(x, &(int){0});
}

/* The last three columns are the domains of the operands. */
// clang-format off
#define ANY {-HALF_MAX, HALF_MAX}
#define UP_TO(limit) {-(limit), limit}
#define FROM(low, high) {low, high}
#define POSITIVE {HALF_MIN_NORMAL, HALF_MAX}

/* DenormPreserve binds the instructions of the first table, and not those of the second. */
#define BOUND_OPERATIONS(X) \
    X(add,            ALL,     "a + b",                 correct(x.a + x.b), ANY, ANY) \
    X(add_scalar,     VECTORS, "p + b",                 correct(x.p + x.b), UP_TO(9), UP_TO(9)) \
    X(subtract,       ALL,     "a - b",                 correct(x.a - x.b), ANY, ANY) \
    X(take_scalar,    VECTORS, "a - q",                 correct(x.a - x.q), UP_TO(9), UP_TO(9)) \
    X(multiply,       ALL,     "a * b",                 correct(x.a * x.b), UP_TO(300), UP_TO(300)) \
    X(scale,          VECTORS, "a * q",                 correct(x.a * x.q), ANY, UP_TO(1)) \
    X(scale_left,     VECTORS, "p * b",                 correct(x.p * x.b), UP_TO(1), ANY) \
    X(negate,         ALL,     "-(+a)",                 exact(-x.a), ANY) \
    X(literal,        ALL,     "a * 0.3hf",             correct(x.a * half_value(0x34CD)), ANY) \
    X(add_to,         ALL,     "(a += b, a)",           correct(x.a + x.b), UP_TO(9), UP_TO(9)) \
    X(take_from,      ALL,     "a -= q",                correct(x.a - x.q), UP_TO(9), UP_TO(9)) \
    X(multiply_by,    ALL,     "(a *= b, a)",           correct(x.a * x.b), UP_TO(9), UP_TO(9)) \
    X(increment,      ALL,     "++a",                   correct(x.a + 1), UP_TO(4096)) \
    X(decrement,      ALL,     "(a--, a)",              correct(x.a - 1), UP_TO(4096)) \
    X(old_value,      ALL,     "a++",                   exact(x.a), UP_TO(4096)) \
    X(less,           ALL,     "T(EITHER(a < b, lessThan(a, b)))",          exact(x.a < x.b), ANY, ANY) \
    X(less_equal,     ALL,     "T(EITHER(a <= b, lessThanEqual(a, b)))",    exact(x.a <= x.b), ANY, ANY) \
    X(greater,        ALL,     "T(EITHER(a > b, greaterThan(a, b)))",       exact(x.a > x.b), ANY, ANY) \
    X(greater_equal,  ALL,     "T(EITHER(a >= b, greaterThanEqual(a, b)))", exact(x.a >= x.b), ANY, ANY) \
    X(equal,          VECTORS, "T(equal(a, b))",        exact(x.a == x.b), ANY, ANY) \
    X(not_equal,      VECTORS, "T(notEqual(a, b))",     exact(x.a != x.b), ANY, ANY) \
    X(all_equal,      ALL,     "T(a == b)",             exact(x.equal_parts == x.u.size), ANY, ANY) \
    X(any_unequal,    ALL,     "T(a != b)",             exact(x.equal_parts != x.u.size), ANY, ANY) \
    X(choose,         ALL,     "r < 0.0hf ? a : b",     exact(x.r < 0 ? x.a : x.b), ANY, ANY, ANY) \
    X(radians,        ALL,     "radians(a)",            times(exact(x.a), within(exact(PI / 180), 0)), ANY) \
    X(degrees,        ALL,     "degrees(a)",            times(exact(x.a), within(exact(180 / PI), 0)), UP_TO(999)) \
    X(abs,            ALL,     "abs(a)",                exact(fabs(x.a)), ANY) \
    X(sign,           ALL,     "sign(a)",               exact((x.a > 0) - (x.a < 0)), ANY) \
    X(min,            ALL,     "min(a, b)",             exact(fmin(x.a, x.b)), ANY, ANY) \
    X(min_scalar,     VECTORS, "min(a, q)",             exact(fmin(x.a, x.q)), ANY, ANY) \
    X(max,            ALL,     "max(a, b)",             exact(fmax(x.a, x.b)), ANY, ANY) \
    X(max_scalar,     VECTORS, "max(a, q)",             exact(fmax(x.a, x.q)), ANY, ANY) \
    X(clamp,          ALL,     "clamp(a, b, c)",        exact(fmin(fmax(x.a, x.b), x.c)), UP_TO(9), FROM(-9, 0), FROM(0, 9)) \
    X(clamp_scalar,   VECTORS, "clamp(a, q, r)",        exact(fmin(fmax(x.a, x.q), x.r)), UP_TO(9), FROM(-9, 0), FROM(0, 9)) \
    X(mix,            ALL,     "mix(a, b, c)",          blend(x.a, x.b, x.c), UP_TO(9), UP_TO(9), FROM(0, 1)) \
    X(mix_scalar,     VECTORS, "mix(a, b, r)",          blend(x.a, x.b, x.r), UP_TO(9), UP_TO(9), FROM(0, 1)) \
    X(fma,            ALL,     "fma(a, b, c)",          plus(times(exact(x.a), exact(x.b)), exact(x.c)), UP_TO(9), UP_TO(9), UP_TO(9)) \
    X(dot,            ALL,     "T(dot(a, b))",          dot(x.u, x.v), UP_TO(9), UP_TO(9))

#define OTHER_OPERATIONS(X) \
    X(divide,         ALL,     "a / b",                 over(exact(x.a), exact(x.b)), UP_TO(99), UP_TO(99)) \
    X(divide_by,      VECTORS, "a / q",                 over(exact(x.a), exact(x.q)), UP_TO(99), UP_TO(99)) \
    X(divide_scalar,  VECTORS, "p / b",                 over(exact(x.p), exact(x.b)), UP_TO(99), UP_TO(99)) \
    X(divide_in,      ALL,     "a /= b",                over(exact(x.a), exact(x.b)), UP_TO(9), UP_TO(9)) \
    X(sin,            ALL,     "sin(a)",                wave(sin, x.a), UP_TO(PI)) \
    X(cos,            ALL,     "cos(a)",                wave(cos, x.a), UP_TO(PI)) \
    X(tan,            ALL,     "tan(a)",                over(wave(sin, x.a), wave(cos, x.a)), UP_TO(PI)) \
    X(asin,           ALL,     "asin(a)",               arctangent(exact(x.a), other_leg(x.a)), UP_TO(1)) \
    X(acos,           ALL,     "acos(a)",               arctangent(other_leg(x.a), exact(x.a)), UP_TO(1)) \
    X(atan,           ALL,     "atan(a)",               arctangent(exact(x.a), exact(1)), UP_TO(99)) \
    X(atan2,          ALL,     "atan(a, b)",            arctangent(exact(x.a), exact(x.b)), FROM(0.01, 9), UP_TO(9)) \
    X(sinh,           ALL,     "sinh(a)",               hyperbolic(minus, x.a), UP_TO(9)) \
    X(cosh,           ALL,     "cosh(a)",               hyperbolic(plus, x.a), UP_TO(9)) \
    X(tanh,           ALL,     "tanh(a)",               over(hyperbolic(minus, x.a), hyperbolic(plus, x.a)), UP_TO(4)) \
    X(asinh,          ALL,     "asinh(a)",              inverse_hyperbolic(x.a, 1), FROM(-2, 99)) \
    X(acosh,          ALL,     "acosh(a)",              inverse_hyperbolic(x.a, -1), FROM(1, 99)) \
    X(atanh,          ALL,     "atanh(a)",              inverse_tanh(x.a), UP_TO(0.99)) \
    X(exp,            ALL,     "exp(a)",                exponential(exp, exact(x.a)), UP_TO(11)) \
    X(exp2,           ALL,     "exp2(a)",               exponential(exp2, exact(x.a)), UP_TO(15)) \
    X(log,            ALL,     "log(a)",                logarithm(log, exact(x.a)), POSITIVE) \
    X(log2,           ALL,     "log2(a)",               logarithm(log2, exact(x.a)), POSITIVE) \
    X(pow,            ALL,     "pow(a, b)",             exponential(exp2, times(exact(x.b), logarithm(log2, exact(x.a)))), FROM(0.1, 9), UP_TO(4)) \
    X(sqrt,           ALL,     "sqrt(a)",               root(exact(x.a)), POSITIVE) \
    X(inversesqrt,    ALL,     "inversesqrt(a)",        within_ulps(exact(1 / sqrt(x.a)), 2), POSITIVE) \
    X(floor,          ALL,     "floor(a)",              exact(floor(x.a)), UP_TO(2000)) \
    X(ceil,           ALL,     "ceil(a)",               exact(ceil(x.a)), UP_TO(2000)) \
    X(trunc,          ALL,     "trunc(a)",              exact(trunc(x.a)), UP_TO(2000)) \
    X(round,          ALL,     "round(a)",              either(exact(floor(x.a + 0.5)), exact(ceil(x.a - 0.5))), UP_TO(2000)) \
    X(round_even,     ALL,     "roundEven(a)",          exact(nearbyint(x.a)), UP_TO(2000)) \
    X(fract,          ALL,     "fract(a)",              x.a < 0 ? minus(exact(x.a), exact(floor(x.a))) : exact(x.a - floor(x.a)), UP_TO(99)) \
    X(mod,            ALL,     "mod(a, b)",             modulo(x.a, x.b), UP_TO(99), FROM(1, 9)) \
    X(mod_scalar,     VECTORS, "mod(a, q)",             modulo(x.a, x.q), UP_TO(99), FROM(-9, -1)) \
    X(modf_fraction,  ALL,     "modf(a, b)",            exact(x.a - trunc(x.a)), UP_TO(99)) \
    X(modf_whole,     ALL,     "(modf(a, b), b)",       exact(trunc(x.a)), UP_TO(99)) \
    X(mix_bool,       ALL,     "mix(a, b, B(trunc(c)))", exact(trunc(x.c) != 0 ? x.b : x.a), ANY, ANY, UP_TO(4)) \
    X(step,           ALL,     "step(a, b)",            exact(x.b >= x.a), ANY, ANY) \
    X(step_scalar,    VECTORS, "step(p, b)",            exact(x.b >= x.p), ANY, ANY) \
    X(smooth,         ALL,     "smoothstep(a, b, c)",   smooth_step(x.a, x.b, x.c), FROM(-4, 0), FROM(1, 4), UP_TO(4)) \
    X(smooth_scalar,  VECTORS, "smoothstep(p, q, c)",   smooth_step(x.p, x.q, x.c), FROM(-4, 0), FROM(1, 4), UP_TO(4)) \
    X(frexp,          ALL,     "frexp(a, e)",           exact(mantissa(x.a)), POSITIVE) \
    X(frexp_exponent, ALL,     "(frexp(-a, e), T(e))",  exact(ilogb(x.a) + 1), POSITIVE) \
    X(frexp_short,    ALL,     "(frexp(a, s), T(s))",   exact(ilogb(x.a) + 1), POSITIVE) \
    X(ldexp,          ALL,     "ldexp(a, I(b))",        correct(ldexp(x.a, (int)x.b)), FROM(0.25, 9), UP_TO(12)) \
    X(ldexp_short,    ALL,     "ldexp(a, S(b))",        correct(ldexp(x.a, (int)x.b)), FROM(-9, -0.25), UP_TO(12)) \
    X(length,         ALL,     "T(length(a))",          root(dot(x.u, x.u)), FROM(-99, -0.1)) \
    X(distance,       ALL,     "T(distance(a, b))",     distance(x.u, x.v), FROM(0.1, 9), FROM(-9, 0)) \
    X(normalize,      ALL,     "normalize(a)",          over(exact(x.a), root(dot(x.u, x.u))), FROM(0.1, 99)) \
    X(cross,          THREE,   "cross(a, b)",           cross(x.u, x.v, x.i), UP_TO(9), UP_TO(9)) \
    X(faceforward,    ALL,     "faceforward(a, b, c)",  face_forward(x.a, dot(x.w, x.v)), ANY, UP_TO(9), UP_TO(9)) \
    X(reflect,        ALL,     "reflect(a, b)",         reflection(x.u, x.v, x.i), UP_TO(4), UP_TO(1)) \
    X(refract,        ALL,     "refract(a, b, r)",      refraction(x.u, x.v, x.r, x.i), UP_TO(1), UP_TO(1), FROM(0.25, 1.5))

#define MODEL(name, sizes, glsl, formula, ...) static Range model_##name(Lane x) { return formula; }
#define ROW(name, sizes, glsl, formula, ...) {glsl, model_##name, sizes, {__VA_ARGS__}},
BOUND_OPERATIONS(MODEL)
OTHER_OPERATIONS(MODEL)
// clang-format on

typedef struct {
    const char *glsl;
    Range (*model)(Lane x);
    unsigned sizes;
    Range domains[3];
} Operation;

static const Operation operations[] = {BOUND_OPERATIONS(ROW) OTHER_OPERATIONS(ROW)};
enum { BOUND_COUNT = COUNT_OF(((Operation[]){BOUND_OPERATIONS(ROW)})) };

enum { GROUP_SIZE = 64, GROUPS = 4, CASES = GROUPS * GROUP_SIZE * 4, UNWRITTEN = 0x7E55 };

/* Case n is of the vector size n % 4 + 1. */
typedef uint16_t Operands[3][4];

static void write_shader(Shader *shader, const Operation *operation)
{
    static const char *const types[] = {"float16_t, bool, int, int16_t, x", "f16vec2, bvec2, ivec2, i16vec2, xy",
                                        "f16vec3, bvec3, ivec3, i16vec3, xyz", "f16vec4, bvec4, ivec4, i16vec4, xyzw"};
    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { f16vec4 operands[][3]; };\n"
               "layout(binding = 1) buffer Output { f16vec4 results[]; };\n"
               "#define TEST(T, B, I, S, letters) { \\\n"
               "    T a = T(operands[n][0]), b = T(operands[n][1]), c = T(operands[n][2]); \\\n"
               "    float16_t p = a.x, q = b.x, r = c.x; I e; S s; \\\n"
               "    results[n].letters = %s; }\n"
               "void main() {\n",
               GROUP_SIZE, operation->glsl);
    for (int size = 1; size <= 4; size++)
        if (operation->sizes >> size & 1)
            shader_add(shader,
                       "#undef EITHER\n#define EITHER(scalar, vector) %s\n"
                       "{ uint n = 4 * gl_GlobalInvocationID.x + %d; TEST(%s) }\n",
                       size == 1 ? "scalar" : "vector", size - 1, types[size - 1]);
    shader_add(shader, "}\n");
}

/* In some cases b shares components with a, so that comparisons meet equal operands. */
static void draw_operands(Operands operands, const Range domains[3])
{
    bool shares = random_between(0, 3) == 0;
    for (int i = 0; i < 4; i++) {
        for (int k = 0; k < 3; k++)
            operands[k][i] = domains[k].low < domains[k].high ? random_half(domains[k].low, domains[k].high) : 0;
        if (shares && random_between(0, 3) && range_holds(domains[1], half_value(operands[0][i])))
            operands[1][i] = operands[0][i];
    }
}

static Lane lane_of(Operands operands, int size, int i, bool flushes)
{
    double values[3][4];
    Vector vectors[3];
    for (int k = 0; k < 3; k++) {
        vectors[k].size = size;
        for (int j = 0; j < 4; j++) {
            values[k][j] = flushes ? half_flushed(half_value(operands[k][j])) : half_value(operands[k][j]);
            vectors[k].parts[j] = exact(values[k][j]);
        }
    }
    Lane lane = {values[0][i],
                 values[1][i],
                 values[2][i],
                 values[0][0],
                 values[1][0],
                 values[2][0],
                 vectors[0],
                 vectors[1],
                 vectors[2],
                 i,
                 0};
    for (int j = 0; j < size; j++)
        lane.equal_parts += values[0][j] == values[1][j];
    return lane;
}

/* False if Vulkan allows any result. */
static bool judge(const Operation *operation, Mode mode, Operands operands, int size, int i, uint16_t result)
{
    Lane x = lane_of(operands, size, i, false);
    Range allowed = operation->model(x);
    Range flushed = operation->model(lane_of(operands, size, i, !range_keeps_denormals()));
    if (!range_is_finite(allowed) || !range_is_finite(flushed))
        return false;
    if (!range_holds(allowed, half_value(result)) && !range_holds(flushed, half_value(result)))
        ck_abort_msg("%s, %s, component %d of %d: a = %.8g, b = %.8g, c = %.8g gave %.8g, not %.8g to %.8g",
                     operation->glsl, mode_names[mode], i, size, x.a, x.b, x.c, half_value(result), allowed.low,
                     allowed.high);
    return true;
}

START_TEST(operation_is_within_vulkans_bounds)
{
    const Operation *operation = &operations[_i % COUNT_OF(operations)];
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(operations))};
    if (operation->model == model_ldexp_short && skip_on_old_lavapipe("crashes on ldexp with a 16-bit exponent"))
        return;
    range_set_denormals_bound(operation < operations + BOUND_COUNT);
    write_shader(&shader, operation);
    static Operands operands[CASES];
    static uint16_t results[CASES][4];
    for (int n = 0; n < CASES; n++) {
        draw_operands(operands[n], operation->domains);
        results[n][0] = results[n][1] = results[n][2] = results[n][3] = UNWRITTEN;
    }
    if (!shader_run(&shader, (Dispatch){operands, sizeof operands, results, sizeof results, GROUPS, NULL}))
        return;
    int lanes = 0, judged = 0;
    for (int n = 0; n < CASES; n++) {
        int size = n % 4 + 1;
        for (int i = 0; i < size && operation->sizes >> size & 1; i++, lanes++)
            judged += judge(operation, shader.mode, operands[n], size, i, results[n][i]);
        if (size < 4 && results[n][size] != UNWRITTEN)
            ck_abort_msg("%s wrote past its %d components", operation->glsl, size);
    }
    ck_assert_msg(4 * judged > 3 * lanes, "%s: only %d of %d results have bounds", operation->glsl, judged, lanes);
}
END_TEST

void add_operation_tests(TCase *tests)
{
    ADD_ROWS(tests, operation_is_within_vulkans_bounds, operations, COMPUTING_MODES);
}

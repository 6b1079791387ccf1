/* Signed against unsigned: every operator, built-in and conversion on scalars and vectors of each integer type. */
#include "scalars.h"
#include "shader.h"

#include <string.h>

/* Operands, each extended to 64 bits as its type demands. `b` is neither 0 nor -1; `c` and `d` are positive; `n` is
 * less than the width. In GLSL they are of the type T, and EITHER chooses between a scalar's spelling and a vector's.
 */
typedef struct {
    uint64_t a, b, c, d, n;
    const Scalar *type;
} Lane;

static bool is_less(Lane x, uint64_t a, uint64_t b)
{
    return x.type->kind == SIGNED ? (int64_t)a < (int64_t)b : a < b;
}

static uint64_t least(Lane x, uint64_t a, uint64_t b)
{
    return is_less(x, a, b) ? a : b;
}

static uint64_t greatest(Lane x, uint64_t a, uint64_t b)
{
    return is_less(x, a, b) ? b : a;
}

static bool is_negative(Lane x)
{
    return is_less(x, x.a, 0);
}

/* The sign of a value survives a trip through a float, though its low bits may not. */
static uint64_t sign_of(Lane x)
{
    return is_negative(x) ? UINT64_MAX : x.a != 0;
}

// clang-format off
#define T(value) scalar_wrap(x.type, value)
#define OPERATIONS(X) \
    X(add,           "a + b",               T(x.a + x.b)) \
    X(subtract,      "a - b",               T(x.a - x.b)) \
    X(multiply,      "a * b",               T(x.a * x.b)) \
    X(divide,        "a / b",               x.type->kind == SIGNED ? (uint64_t)((int64_t)x.a / (int64_t)x.b) : x.a / x.b) \
    X(remainder,     "c % d",               x.c % x.d) \
    X(negate,        "-a",                  T(-x.a)) \
    X(complement,    "~a",                  T(~x.a)) \
    X(bitwise,       "a & b | c ^ d",       (x.a & x.b) | (x.c ^ x.d)) \
    X(shift_left,    "a << n",              T(x.a << x.n)) \
    X(shift_right,   "a >> n",              is_negative(x) ? ~(~x.a >> x.n) : x.a >> x.n) \
    X(shift_by_uint, "a >> 3u",             is_negative(x) ? ~(~x.a >> 3) : x.a >> 3) \
    X(increment,     "(w = a, ++w)",        T(x.a + 1)) \
    X(less,          "EITHER(a < b, lessThan(a, b))",          is_less(x, x.a, x.b)) \
    X(less_equal,    "EITHER(a <= b, lessThanEqual(a, b))",    !is_less(x, x.b, x.a)) \
    X(greater,       "EITHER(a > b, greaterThan(a, b))",       is_less(x, x.b, x.a)) \
    X(greater_equal, "EITHER(a >= b, greaterThanEqual(a, b))", !is_less(x, x.a, x.b)) \
    X(equal,         "EITHER(a == b, equal(a, b))",            x.a == x.b) \
    X(not_equal,     "EITHER(a != b, notEqual(a, b))",         x.a != x.b) \
    X(min,           "min(a, b)",           least(x, x.a, x.b)) \
    X(max,           "max(a, b)",           greatest(x, x.a, x.b)) \
    X(clamp,         "clamp(a, min(b, c), max(b, c))", least(x, greatest(x, x.a, least(x, x.b, x.c)), greatest(x, x.b, x.c))) \
    X(abs,           "IF_SIGNED(abs)(a)",   is_negative(x) ? T(-x.a) : x.a) \
    X(sign,          "IF_SIGNED(sign)(a)",  x.type->kind == SIGNED ? sign_of(x) : x.a) \
    X(to_int8,       "EITHER(int8_t, i8vec3)(a)",    scalar_wrap(&scalars[0], x.a)) \
    X(to_uint8,      "EITHER(uint8_t, u8vec3)(a)",   (uint8_t)x.a) \
    X(to_int16,      "EITHER(int16_t, i16vec3)(a)",  (uint64_t)(int16_t)x.a) \
    X(to_uint16,     "EITHER(uint16_t, u16vec3)(a)", (uint16_t)x.a) \
    X(to_int,        "EITHER(int, ivec3)(a)",        (uint64_t)(int32_t)x.a) \
    X(to_uint,       "EITHER(uint, uvec3)(a)",       (uint32_t)x.a) \
    X(to_int64,      "EITHER(int64_t, i64vec3)(a)",  x.a) \
    X(to_bool,       "EITHER(bool, bvec3)(a)",       x.a != 0) \
    X(to_float,      "EITHER(int, ivec3)(sign(EITHER(float, vec3)(a)))",          sign_of(x)) \
    X(to_half,       "EITHER(int, ivec3)(sign(EITHER(float16_t, f16vec3)(T(a >> WIDTH - 8))))", sign_of((Lane){.a = is_negative(x) ? x.a : x.a >> (x.type->bits - 8), .type = x.type})) \
    X(from_float,    "T(EITHER(float, vec3)(T(a >> WIDTH - 8 << WIDTH - 8)))",    x.a >> (x.type->bits - 8) << (x.type->bits - 8))

#define MODEL(name, glsl, formula) static uint64_t model_##name(Lane x) { return formula; }
#define ROW(name, glsl, formula) {glsl, model_##name},
OPERATIONS(MODEL)
// clang-format on

static const struct {
    const char *glsl;
    uint64_t (*model)(Lane x);
} operations[] = {OPERATIONS(ROW)};

/* An invocation takes four lanes: a scalar, and a vector of three. */
enum { INVOCATIONS = 64, LANES = 4 * INVOCATIONS, OPERANDS = 5 };

static void add_form(Shader *shader, const char *type, const char *letters, const char *choice)
{
    shader_add(shader,
               "#define EITHER(scalar, vector) %s\n#define T %s\n#define LETTERS %s\n"
               "{ T a = operands[i][0].LETTERS, b = operands[i][1].LETTERS, c = operands[i][2].LETTERS,\n"
               "    d = operands[i][3].LETTERS, n = operands[i][4].LETTERS, w;\n",
               choice, type, letters);
    for (int k = 0; k < COUNT_OF(operations); k++)
        shader_add(shader, "results[i][%d].LETTERS = EITHER(uint64_t, u64vec3)(%s);\n", k, operations[k].glsl);
    shader_add(shader, "}\n#undef EITHER\n#undef T\n#undef LETTERS\n");
}

static void write_shader(Shader *shader, const Scalar *type)
{
    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { %svec4 operands[][%d]; };\n"
               "layout(binding = 1) buffer Output { u64vec4 results[][%d]; };\n"
               "#define IF_SIGNED(function) %s\n#define WIDTH %d\n#define VECTOR %svec3\n"
               "void main() {\n"
               "    uint i = gl_GlobalInvocationID.x;\n",
               INVOCATIONS, type->prefix, OPERANDS, COUNT_OF(operations), type->kind == SIGNED ? "function" : "",
               type->bits, type->prefix);
    add_form(shader, type->name, "x", "scalar");
    add_form(shader, "VECTOR", "yzw", "vector");
    shader_add(shader, "}\n");
}

/* Often one of the values at which signed and unsigned part ways. */
static uint64_t draw(const Scalar *type)
{
    uint64_t top = 1ULL << (type->bits - 1), edges[] = {0, 1, top - 1, top, top + 1, UINT64_MAX};
    return scalar_wrap(type, random_between(0, 2) ? random_bits() : edges[random_between(0, COUNT_OF(edges) - 1)]);
}

static Lane draw_lane(const Scalar *type)
{
    uint64_t positive = UINT64_MAX >> (64 - type->bits + (type->kind == SIGNED));
    Lane x = {.a = draw(type), .type = type};
    do
        x.b = draw(type);
    while (x.b == 0 || (x.b == UINT64_MAX && type->kind == SIGNED));
    x.c = draw(type) & positive;
    x.d = (draw(type) & positive) | 1;
    x.n = (uint64_t)random_between(0, type->bits - 1);
    return x;
}

START_TEST(integer_operations_are_exact)
{
    const Scalar *type = &scalars[_i];
    Shader shader = {0};
    write_shader(&shader, type);
    static Lane lanes[LANES];
    static uint64_t operands[LANES * OPERANDS], results[INVOCATIONS][COUNT_OF(operations)][4];
    for (size_t i = 0, size = (size_t)type->bits / 8; i < LANES; i++) {
        Lane x = lanes[i] = draw_lane(type);
        const uint64_t values[OPERANDS] = {x.a, x.b, x.c, x.d, x.n};
        for (size_t k = 0; k < OPERANDS; k++)
            memcpy((char *)operands + ((i / 4 * OPERANDS + k) * 4 + i % 4) * size, &values[k], size);
    }
    memset(results, 0x55, sizeof results);
    if (!shader_run(&shader, (Dispatch){operands, sizeof operands, results, sizeof results, 1, NULL}))
        return;
    for (int i = 0; i < LANES; i++) {
        for (int k = 0; k < COUNT_OF(operations); k++) {
            uintmax_t result = results[i / 4][k][i % 4], expected = operations[k].model(lanes[i]);
            if (result != expected)
                ck_abort_msg("%s of %s, lane %d: a = %#jx, b = %#jx gave %#jx, not %#jx", operations[k].glsl,
                             type->name, i % 4, (uintmax_t)lanes[i].a, (uintmax_t)lanes[i].b, result, expected);
        }
    }
}
END_TEST

void add_integer_tests(TCase *tests)
{
    tcase_add_loop_test(tests, integer_operations_are_exact, 0, INTEGER_TYPES);
}

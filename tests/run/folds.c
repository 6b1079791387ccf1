/* Every foldable built-in function gives for constants what the device gives for the same values from a buffer.
 *
 * The overloads come from the language tables, so a new row is tested at once. A new kind of fold fails until it has a
 * plan below. */
#include "fold_arguments.h"
#include "shader.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* How far a folded float may be from the device's. The sign of a zero is not compared. */
typedef enum {
    EXACT,
    CLOSE,       /* a few roundings apart */
    APPROXIMATE, /* the device only approximates the function */
} Tolerance;

static const struct {
    Draw *draw;
    Tolerance tolerance;
    const char *definition; /* in x, y and z; the device runs this for a function that few devices have */
} plans[FOLD_COUNT] = {
    [FOLD_RADIANS] = {draw_any, CLOSE, NULL},
    [FOLD_DEGREES] = {draw_any, CLOSE, NULL},
    [FOLD_SIN] = {draw_any, APPROXIMATE, NULL},
    [FOLD_COS] = {draw_any, APPROXIMATE, NULL},
    [FOLD_ATAN] = {draw_any, APPROXIMATE, NULL},
    [FOLD_TAN] = {draw_small, APPROXIMATE, NULL},
    [FOLD_SINH] = {draw_small, APPROXIMATE, NULL},
    [FOLD_COSH] = {draw_small, APPROXIMATE, NULL},
    [FOLD_TANH] = {draw_small, APPROXIMATE, NULL},
    [FOLD_ASINH] = {draw_small, APPROXIMATE, NULL},
    [FOLD_EXP] = {draw_small, APPROXIMATE, NULL},
    [FOLD_EXP2] = {draw_small, APPROXIMATE, NULL},
    [FOLD_ASIN] = {draw_fraction, APPROXIMATE, NULL},
    [FOLD_ACOS] = {draw_fraction, APPROXIMATE, NULL},
    [FOLD_ATANH] = {draw_fraction, APPROXIMATE, NULL},
    [FOLD_ATAN2] = {draw_direction, APPROXIMATE, NULL},
    [FOLD_ACOSH] = {draw_above_one, APPROXIMATE, NULL},
    [FOLD_POW] = {draw_positive, APPROXIMATE, NULL},
    [FOLD_LOG] = {draw_positive, APPROXIMATE, NULL},
    [FOLD_LOG2] = {draw_positive, APPROXIMATE, NULL},
    [FOLD_SQRT] = {draw_positive, CLOSE, NULL},
    [FOLD_INVERSESQRT] = {draw_positive, CLOSE, NULL},
    [FOLD_ABS] = {draw_any, EXACT, NULL},
    [FOLD_SIGN] = {draw_any, EXACT, NULL},
    [FOLD_FLOOR] = {draw_any, EXACT, NULL},
    [FOLD_CEIL] = {draw_any, EXACT, NULL},
    [FOLD_FRACT] = {draw_any, EXACT, NULL},
    [FOLD_TRUNC] = {draw_any, EXACT, NULL},
    [FOLD_ROUND] = {draw_any, EXACT, NULL},
    [FOLD_ROUNDEVEN] = {draw_any, EXACT, NULL},
    [FOLD_MIN] = {draw_any, EXACT, NULL},
    [FOLD_MAX] = {draw_any, EXACT, NULL},
    [FOLD_MIN3] = {draw_any, EXACT, "min(x, min(y, z))"},
    [FOLD_MAX3] = {draw_any, EXACT, "max(x, max(y, z))"},
    [FOLD_MID3] = {draw_any, EXACT, "clamp(z, min(x, y), max(x, y))"},
    [FOLD_SELECT] = {draw_any, EXACT, NULL},
    [FOLD_STEP] = {draw_any, EXACT, NULL},
    [FOLD_MOD] = {draw_multiple, CLOSE, NULL},
    [FOLD_CLAMP] = {draw_ordered_bounds, EXACT, NULL},
    [FOLD_MIX] = {draw_small, CLOSE, NULL},
    [FOLD_FMA] = {draw_small, CLOSE, NULL},
    [FOLD_SMOOTHSTEP] = {draw_ordered_edges, CLOSE, NULL},
    [FOLD_LDEXP] = {draw_exponent, EXACT, NULL},
    [FOLD_ISNAN] = {draw_special, EXACT, NULL},
    [FOLD_ISINF] = {draw_special, EXACT, NULL},
    [FOLD_LESSTHAN] = {draw_special, EXACT, NULL},
    [FOLD_LESSTHANEQUAL] = {draw_special, EXACT, NULL},
    [FOLD_GREATERTHAN] = {draw_special, EXACT, NULL},
    [FOLD_GREATERTHANEQUAL] = {draw_special, EXACT, NULL},
    [FOLD_EQUAL] = {draw_special, EXACT, NULL},
    [FOLD_NOTEQUAL] = {draw_special, EXACT, NULL},
    [FOLD_ANY] = {draw_any, EXACT, NULL},
    [FOLD_ALL] = {draw_any, EXACT, NULL},
    [FOLD_NOT] = {draw_any, EXACT, NULL},
    [FOLD_LENGTH] = {draw_any, CLOSE, NULL},
    [FOLD_DISTANCE] = {draw_any, CLOSE, NULL},
    [FOLD_DOT] = {draw_small, CLOSE, NULL},
    [FOLD_CROSS] = {draw_small, CLOSE, NULL},
    [FOLD_REFLECT] = {draw_small, CLOSE, NULL},
    [FOLD_NORMALIZE] = {draw_nonzero, CLOSE, NULL},
    [FOLD_FACEFORWARD] = {draw_perpendicular, EXACT, NULL},
    [FOLD_REFRACT] = {draw_critical_angle, CLOSE, NULL},
    [FOLD_MATRIXCOMPMULT] = {draw_any, CLOSE, NULL},
    [FOLD_OUTERPRODUCT] = {draw_any, CLOSE, NULL},
    [FOLD_TRANSPOSE] = {draw_any, EXACT, NULL},
    [FOLD_DETERMINANT] = {draw_invertible, CLOSE, NULL},
    [FOLD_INVERSE] = {draw_invertible, CLOSE, NULL},
    [FOLD_BITCAST] = {draw_float_bits, EXACT, NULL},
    [FOLD_UNPACK_HALF] = {draw_float_bits, EXACT, NULL},
    [FOLD_PACK_HALF] = {draw_halves, EXACT, NULL},
    [FOLD_PACK_UNORM] = {draw_normalized, EXACT, NULL},
    [FOLD_PACK_SNORM] = {draw_normalized, EXACT, NULL},
    [FOLD_UNPACK_UNORM] = {draw_any, CLOSE, NULL},
    [FOLD_UNPACK_SNORM] = {draw_any, CLOSE, NULL},
    [FOLD_BITFIELDEXTRACT] = {draw_bit_field, EXACT, NULL},
    [FOLD_BITFIELDINSERT] = {draw_bit_field, EXACT, NULL},
    [FOLD_BITFIELDREVERSE] = {draw_any, EXACT, NULL},
    [FOLD_BITCOUNT] = {draw_any, EXACT, NULL},
    [FOLD_FINDLSB] = {draw_any, EXACT, NULL},
    [FOLD_FINDMSB] = {draw_any, EXACT, NULL},
};

/* One invocation makes one call. Each component of its arguments and results travels as 64 bits. */
enum { CALLS = 32 };

typedef struct {
    uint64_t run[MOST_COMPONENTS], folded[MOST_COMPONENTS];
} Results;

static int disagreements;

/* Floats are cast bit for bit, and other scalars are converted. */
static const struct {
    const char *from_bits, *to_bits;
} casts[SCALAR_COUNT] = {
    [SCALAR_HALF] = {"uint16BitsToFloat16(uint16_t", "float16BitsToUint16"},
    [SCALAR_FLOAT] = {"uintBitsToFloat(uint", "floatBitsToUint"},
    [SCALAR_DOUBLE] = {"uint64BitsToDouble(", "doubleBitsToUint64"},
};

static uint64_t bits_of(const Call *call, int argument, int i)
{
    const Scalar *scalar = &scalars[call->overload->parameters[argument].scalar];
    Component component = call->arguments[argument][i];
    return scalar->kind == KIND_FLOAT ? float_encode(scalar->format, component.real) : component.bits;
}

/* Defines the macro ARGUMENTn, which makes a component of that argument from its bits. */
static void add_argument_macros(Shader *shader, const FoldedOverload *overload)
{
    for (int k = 0; k < overload->count; k++) {
        const char *cast = casts[overload->parameters[k].scalar].from_bits;
        shader_add(shader, "#define ARGUMENT%d(bits) %s(bits))\n", k, cast ? cast : "(");
    }
}

/* With the arguments of `constants`, or with those in the buffer if it is null. */
static void add_call(Shader *shader, const FoldedOverload *overload, const Call *constants)
{
    bool runs_definition = !constants && plans[overload->fold].definition;
    shader_add(shader, "%s(", runs_definition ? "DEFINITION" : overload->name);
    for (int k = 0; k < overload->count; k++) {
        shader_add(shader, "%s%s(", k ? ", " : "", overload->parameters[k].name);
        for (int i = 0; i < components_of(&overload->parameters[k]); i++) {
            shader_add(shader, "%sARGUMENT%d", i ? ", " : "", k);
            if (constants)
                shader_add(shader, "(0x%" PRIx64 "ul)", bits_of(constants, k, i));
            else
                shader_add(shader, "(arguments[i][%d][%d])", k, i);
        }
        shader_add(shader, ")");
    }
    shader_add(shader, ")");
}

static void add_stores(Shader *shader, const NumericType *type, const char *variable)
{
    const char *cast = casts[type->scalar].to_bits;
    for (int i = 0; i < components_of(type); i++) {
        shader_add(shader, "results[i].%s[%d] = uint64_t(%s(%s", variable, i, cast ? cast : "", variable);
        if (type->columns > 1)
            shader_add(shader, "[%d]", i / type->rows);
        if (type->rows > 1)
            shader_add(shader, "[%d]", i % type->rows);
        shader_add(shader, "));\n");
    }
}

/* The initializer of a global constant must be folded, or the shader is refused. */
static void write_shader(Shader *shader, const FoldedOverload *overload, const Call calls[CALLS])
{
    const char *result = overload->result.name;
    const char *definition = plans[overload->fold].definition;
    if (definition)
        shader_add(shader, "#extension GL_AMD_shader_trinary_minmax : require\n#define DEFINITION(x, y, z) %s\n",
                   definition);

    add_argument_macros(shader, overload);
    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "struct Results { uint64_t run[%d], folded[%d]; };\n"
               "layout(binding = 0) buffer Input { uint64_t arguments[][%d][%d]; };\n"
               "layout(binding = 1) buffer Output { Results results[]; };\n"
               "const %s constants[] = {\n",
               CALLS, MOST_COMPONENTS, MOST_COMPONENTS, MOST_PARAMETERS, MOST_COMPONENTS, result);
    for (int i = 0; i < CALLS; i++) {
        add_call(shader, overload, &calls[i]);
        shader_add(shader, ",\n");
    }

    shader_add(shader, "};\nvoid main() {\nFLOAT16_IF_NATIVE\nuint i = gl_GlobalInvocationID.x;\n");
    shader_add(shader, "%s folded = constants[i], run = ", result);
    add_call(shader, overload, NULL);
    shader_add(shader, ";\n");
    add_stores(shader, &overload->result, "run");
    add_stores(shader, &overload->result, "folded");
    shader_add(shader, "}\n");
}

static bool agree(const FoldedOverload *overload, uint64_t run_bits, uint64_t folded_bits)
{
    const Scalar *scalar = &scalars[overload->result.scalar];
    if (scalar->kind != KIND_FLOAT)
        return run_bits == folded_bits;

    double run = float_decode(scalar->format, run_bits), folded = float_decode(scalar->format, folded_bits);
    double rounding = ldexp(1, -scalar->format.fraction_bits);
    const double errors[] = {[EXACT] = 0, [CLOSE] = 8 * rounding, [APPROXIMATE] = fmax(16 * rounding, 0x1p-11)};
    return fabs(run - folded) <= errors[plans[overload->fold].tolerance] * fmax(1, fabs(run));
}

static void report(const Call *call, int component, const Results *results)
{
    Shader text = {0};
    add_call(&text, call->overload, call);
    printf("component %d of %s folds to the bits %#" PRIx64 ", and runs to %#" PRIx64 "\n", component, text.text,
           results->folded[component], results->run[component]);
    disagreements++;
}

/* Reports the overload's first disagreement. */
static void compare(const FoldedOverload *overload, const Call calls[CALLS], const Results results[CALLS])
{
    for (int n = 0; n < CALLS; n++) {
        for (int i = 0; i < components_of(&overload->result); i++) {
            if (!agree(overload, results[n].run[i], results[n].folded[i])) {
                report(&calls[n], i, &results[n]);
                return;
            }
        }
    }
}

static void test_overload(const FoldedOverload *overload)
{
    Draw *draw = plans[overload->fold].draw;
    ck_assert_msg(draw, "%s is foldable, and needs a plan in this file", overload->name);

    static Call calls[CALLS];
    static uint64_t arguments[CALLS][MOST_PARAMETERS][MOST_COMPONENTS];
    for (int n = 0; n < CALLS; n++) {
        calls[n] = (Call){.overload = overload};
        draw(&calls[n]);
        for (int k = 0; k < overload->count; k++)
            for (int i = 0; i < components_of(&overload->parameters[k]); i++)
                arguments[n][k][i] = bits_of(&calls[n], k, i);
    }

    Shader shader = {0};
    if (draw == draw_special && !shader_keep_specials(&shader))
        return;
    write_shader(&shader, overload, calls);

    /* The two results differ until the shader stores them. */
    static Results results[CALLS];
    for (int n = 0; n < CALLS; n++) {
        memset(results[n].run, 0x55, sizeof results[n].run);
        memset(results[n].folded, 0, sizeof results[n].folded);
    }
    if (shader_run(&shader, (Dispatch){arguments, sizeof arguments, results, sizeof results, 1, NULL}))
        compare(overload, calls, results);
}

START_TEST(constants_fold_as_they_run)
{
    if (skip_on_old_lavapipe("crashes in LLVM before it has compiled all these shaders"))
        return;

    disagreements = 0;
    ck_assert_msg(visit_folded_overloads((FoldId)_i, test_overload) > 0, "no overload of fold %d was run", _i);
    ck_assert_int_eq(disagreements, 0);
}
END_TEST

void add_fold_tests(TCase *tests)
{
    tcase_add_loop_test(tests, constants_fold_as_they_run, FOLD_NONE + 1, FOLD_COUNT);
}

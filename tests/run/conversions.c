/* Conversions between half and each other scalar type: every half going out, and coming in every midpoint between
 * halves with its neighbours, or every integer in range. Bit casts and packing are here too. */
#include "scalars.h"
#include "shader.h"

#include <limits.h>
#include <math.h>
#include <string.h>

/* An invocation converts a scalar, a vector of each size, and a matrix or another vector. */
enum { PER_INVOCATION = 14, GROUP_SIZE = 64, PER_GROUP = PER_INVOCATION * GROUP_SIZE };
enum { FINITE_MAGNITUDES = 0x7C00, HALVES = 0x10000, MOST_VALUES = 6 * FINITE_MAGNITUDES + PER_GROUP };

static const Scalar *const half = &scalars[TYPE_HALF];

static double values[MOST_VALUES];
static uint64_t inputs[MOST_VALUES], outputs[MOST_VALUES];

/* These two assume a little-endian host. */
static void store(const Scalar *type, void *array, int index, double value)
{
    uint64_t bits = type == half ? half_bits(value) : type->kind == FLOATING ? 0 : (uint64_t)(int64_t)value;
    float single = (float)value;
    const void *bytes = type == &scalars[TYPE_FLOAT]    ? (void *)&single
                        : type == &scalars[TYPE_DOUBLE] ? (void *)&value
                                                        : &bits;
    memcpy((char *)array + (size_t)index * type->bits / 8, bytes, (size_t)type->bits / 8);
}

static double load(const Scalar *type, const void *array, int index)
{
    union {
        uint64_t bits;
        float single;
        double wide;
    } loaded = {0};
    memcpy(&loaded, (const char *)array + (size_t)index * type->bits / 8, (size_t)type->bits / 8);
    if (type->kind != FLOATING)
        return (double)(int64_t)scalar_wrap(type, loaded.bits);
    return type == half ? half_value((uint16_t)loaded.bits) : type->bits == 32 ? loaded.single : loaded.wide;
}

static bool fits(const Scalar *type, double value)
{
    if (type->kind == SIGNED)
        return value >= -ldexp(1, type->bits - 1) && value < ldexp(1, type->bits - 1);
    return type->kind != UNSIGNED || (value >= 0 && value < ldexp(1, type->bits));
}

static int list_halves(const Scalar *to)
{
    int count = 0;
    for (int bits = 0; bits < HALVES; bits++)
        if (isfinite(half_value((uint16_t)bits)) && fits(to, half_value((uint16_t)bits)))
            values[count++] = half_value((uint16_t)bits);
    return count;
}

static int list_integers(const Scalar *from)
{
    int count = 0;
    for (int value = -(int)HALF_MAX; value <= (int)HALF_MAX; value++)
        if (from->kind == BOOLEAN ? value >= 0 && value < 100 : fits(from, value))
            values[count++] = from->kind == BOOLEAN ? value % 3 : value;
    return count;
}

static int list_midpoints(double distance)
{
    int count = 0;
    for (int bits = 0; bits + 1 < FINITE_MAGNITUDES; bits++) {
        double midpoint = (half_value((uint16_t)bits) + half_value((uint16_t)(bits + 1))) / 2;
        for (int side = -1; side <= 1; side++) {
            values[count++] = midpoint + side * ldexp(distance, ilogb(midpoint));
            values[count++] = -(midpoint + side * ldexp(distance, ilogb(midpoint)));
        }
    }
    return count;
}

static void add_form(Shader *shader, const Scalar *from, const Scalar *to, const char *shape, int size, int first)
{
    shader_add(shader, "{ %s%s converted = %s%s(%s%s(", to->prefix, shape, to->prefix, shape, from->prefix, shape);
    for (int i = 0; i < size; i++)
        shader_add(shader, "%sinputs[n + %d]", i ? ", " : "", first + i);
    shader_add(shader, "));\n");
    for (int i = 0; i < size; i++)
        if (shape[0] == 'm')
            shader_add(shader, "outputs[n + %d] = converted[%d][%d];\n", first + i, i / 2, i % 2);
        else
            shader_add(shader, "outputs[n + %d] = converted.%c;\n", first + i, "xyzw"[i]);
    shader_add(shader, "}\n");
}

static bool convert(Shader *shader, const Scalar *from, const Scalar *to, int count)
{
    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { %s inputs[]; };\n"
               "layout(binding = 1) buffer Output { %s outputs[]; };\n"
               "void main() {\n"
               "    uint n = %d * gl_GlobalInvocationID.x;\n"
               "    FLOAT16_IF_NATIVE\n"
               "    outputs[n] = %s(inputs[n]);\n",
               GROUP_SIZE, from->name, to->name, PER_INVOCATION, to->name);
    add_form(shader, from, to, "vec2", 2, 1);
    add_form(shader, from, to, "vec3", 3, 3);
    add_form(shader, from, to, "vec4", 4, 6);
    add_form(shader, from, to, from->kind == to->kind ? "mat2" : "vec4", 4, 10);
    shader_add(shader, "}\n");
    for (int i = 0; i < count; i++)
        store(from, inputs, i, values[i]);
    memset(outputs, 0x55, sizeof outputs);
    return shader_run(shader, (Dispatch){inputs, sizeof inputs, outputs, sizeof outputs,
                                         (uint32_t)(count + PER_GROUP - 1) / PER_GROUP, NULL});
}

static Range converted(Mode mode, const Scalar *from, const Scalar *to, double value)
{
    if (from->kind == BOOLEAN)
        return exact(value != 0);
    if (to->kind == BOOLEAN)
        return either(exact(exact(value).low != 0), exact(exact(value).high != 0));
    if (to != half)
        return exact(to->kind == FLOATING ? value : trunc(value));
    /* Lavapipe's own OpFConvert narrows some doubles to the farther subnormal. */
    if (from == &scalars[TYPE_DOUBLE] && fabs(value) < HALF_MIN_NORMAL && device_is_lavapipe_before(LONG_MAX))
        return either(within(exact(value), 0), exact(0));
    return mode == WIDENED ? either(correct(value), packed((float)value)) : correct(value);
}

static void check_conversion(Mode mode, const Scalar *from, const Scalar *to, int count)
{
    ck_assert_int_ge(count, 100);
    Shader shader = {.mode = mode};
    if (!convert(&shader, from, to, count))
        return;
    for (int i = 0; i < count; i++) {
        Range allowed = converted(mode, from, to, values[i]);
        if (!range_holds(allowed, load(to, outputs, i)))
            ck_abort_msg("%s to %s, %s, form %d: %a gave %a, not %a to %a", from->name, to->name, mode_names[mode],
                         i % PER_INVOCATION, values[i], load(to, outputs, i), allowed.low, allowed.high);
    }
}

/* Each type in each computing mode, then float and double in storage-only modules. */
enum { PAIRINGS = TYPE_HALF * COMPUTING_MODES + 2 };

static const Scalar *paired_type(int pairing)
{
    return &scalars[pairing % TYPE_HALF + (pairing / TYPE_HALF == STORAGE_ONLY ? TYPE_FLOAT : 0)];
}

START_TEST(every_half_converts)
{
    const Scalar *to = paired_type(_i);
    check_conversion((Mode)(_i / TYPE_HALF), half, to, list_halves(to));
}
END_TEST

START_TEST(conversions_to_half_are_rounded_once)
{
    const Scalar *from = paired_type(_i);
    if (from == &scalars[TYPE_DOUBLE] && skip_on_old_lavapipe("rounds a double twice on its way to a half"))
        return;
    int count = from->kind == FLOATING ? list_midpoints(from->bits == 32 ? 0x1p-23 : 0x1p-52) : list_integers(from);
    check_conversion((Mode)(_i / TYPE_HALF), from, half, count);
}
END_TEST

START_TEST(rounding_to_zero_is_obeyed)
{
    if (!device()->v12.shaderRoundingModeRTZFloat16) {
        skip_test("shaderRoundingModeRTZFloat16", true);
        return;
    }
    int count = list_midpoints(0x1p-23);
    if (!convert(&(Shader){.rounds_to_zero = true}, &scalars[TYPE_FLOAT], half, count))
        return;
    for (int i = 0; i < count; i++)
        if (!range_holds(exact(copysign(half_value((uint16_t)(i / 6)), values[i])), load(half, outputs, i)))
            ck_abort_msg("%a gave %a", values[i], load(half, outputs, i));
}
END_TEST

START_TEST(flushing_is_obeyed)
{
    if (!device()->v12.shaderDenormFlushToZeroFloat16) {
        skip_test("shaderDenormFlushToZeroFloat16", true);
        return;
    }
    int count = list_halves(half);
    if (!convert(&(Shader){.flushes_denormals = true}, &scalars[TYPE_FLOAT], half, count))
        return;
    for (int i = 0; i < count; i++)
        if (load(half, outputs, i) != half_flushed(values[i]))
            ck_abort_msg("%a gave %a", values[i], load(half, outputs, i));
}
END_TEST

/* Each gives back the 32 bits that `h` and `bits` both hold, by way of one cast. */
static const char *const casts[] = {
    "out_bits = packFloat2x16(h)",
    "out_h = unpackFloat2x16(bits)",
    "out_bits = packUint2x16(float16BitsToUint16(h))",
    "out_bits = uint(packInt2x16(float16BitsToInt16(h)))",
    "out_bits = uint(halfBitsToUint16(h.x)) | uint(halfBitsToInt16(h.y)) << 16",
    "out_h = uint16BitsToFloat16(unpackUint2x16(bits))",
    "out_h = int16BitsToFloat16(unpackInt2x16(int(bits)))",
    "out_h = f16vec2(uint16BitsToHalf(uint16_t(bits)), int16BitsToHalf(int16_t(bits >> 16)))",
};

/* A widened half passes through a conversion, which may flush it, and change a NaN or the sign of zero. */
static bool survives(Mode mode, uint16_t bits)
{
    return !isnan(half_value(bits)) && (mode == NATIVE || (isnormal(half_flushed(half_value(bits)))));
}

START_TEST(casts_see_the_bits)
{
    static uint16_t bits[HALVES], results[HALVES];
    const char *cast = casts[_i % COUNT_OF(casts)];
    Shader shader = {.mode = (Mode)(_i / COUNT_OF(casts))};
    if (!shader_keep_specials(&shader))
        return;
    shader_add(&shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Halves { f16vec2 halves[]; };\n"
               "layout(binding = 0) buffer Words { uint words[]; };\n"
               "layout(binding = 1) buffer OutHalves { f16vec2 out_halves[]; };\n"
               "layout(binding = 1) buffer OutWords { uint out_words[]; };\n"
               "#define n gl_GlobalInvocationID.x\n"
               "#define out_h out_halves[n]\n"
               "#define out_bits out_words[n]\n"
               "void main() { f16vec2 h = halves[n]; uint bits = words[n]; %s; }\n",
               GROUP_SIZE, cast);
    for (int i = 0; i < HALVES; i++) {
        bits[i] = (uint16_t)(i * 40503U); /* odd, so that each comes once, beside an unlike one */
        results[i] = (uint16_t)~bits[i];
    }
    if (!shader_run(&shader, (Dispatch){bits, sizeof bits, results, sizeof results, HALVES / 2 / GROUP_SIZE, NULL}))
        return;
    for (int i = 0; i < HALVES; i++)
        if (survives(shader.mode, bits[i]) && results[i] != bits[i])
            ck_abort_msg("%s, %s: 0x%04X became 0x%04X", cast, mode_names[shader.mode], bits[i], results[i]);
}
END_TEST

START_TEST(every_half_is_classified)
{
    static uint16_t bits[HALVES];
    static uint32_t classes[HALVES];
    Shader shader = {.mode = (Mode)_i};
    if (!shader_keep_specials(&shader))
        return;
    shader_add(&shader,
               "layout(local_size_x = %d) in;\n"
               "layout(binding = 0) buffer Input { f16vec4 halves[]; };\n"
               "layout(binding = 1) buffer Output { uvec4 classes[]; };\n"
               "void main() {\n"
               "    f16vec4 h = halves[gl_GlobalInvocationID.x];\n"
               "    classes[gl_GlobalInvocationID.x] = uvec4(isnan(h.x), isnan(h.yzw)) + 2 * uvec4(isinf(h.xyz), "
               "isinf(h.w));\n"
               "}\n",
               GROUP_SIZE);
    for (int i = 0; i < HALVES; i++)
        bits[i] = (uint16_t)i;
    if (!shader_run(&shader, (Dispatch){bits, sizeof bits, classes, sizeof classes, HALVES / 4 / GROUP_SIZE, NULL}))
        return;
    for (int i = 0; i < HALVES; i++)
        if (classes[i] != (isnan(half_value(bits[i])) ? 1U : isinf(half_value(bits[i])) ? 2U : 0U))
            ck_abort_msg("%s: 0x%04X is of class %u", mode_names[shader.mode], bits[i], classes[i]);
}
END_TEST

void add_conversion_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_half_converts, 0, PAIRINGS);
    tcase_add_loop_test(tests, conversions_to_half_are_rounded_once, 0, PAIRINGS);
    tcase_add_test(tests, rounding_to_zero_is_obeyed);
    tcase_add_test(tests, flushing_is_obeyed);
    ADD_ROWS(tests, casts_see_the_bits, casts, COMPUTING_MODES);
    tcase_add_loop_test(tests, every_half_is_classified, 0, COMPUTING_MODES);
}

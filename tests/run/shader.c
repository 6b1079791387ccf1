#include "shader.h"

#include "support/skip.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const mode_names[ALL_MODES] = {"native", "widened", "storage-only"};

static int skips;
static uint64_t random_state;
static demi_optimization optimization;

void shader_set_optimization(demi_optimization level)
{
    optimization = level;
}

void shader_add(Shader *shader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t room = sizeof shader->text - shader->length;
    int length = vsnprintf(shader->text + shader->length, room, format, arguments);
    va_end(arguments);
    ck_assert_uint_lt((size_t)length, room);
    shader->length += (size_t)length;
}

/* The capability and the mode are both SignedZeroInfNanPreserve, for which demi has no flag. */
bool shader_keep_specials(Shader *shader)
{
    if (!device()->v12.shaderSignedZeroInfNanPreserveFloat16 || !device()->v12.shaderSignedZeroInfNanPreserveFloat32) {
        skip_test("shaderSignedZeroInfNanPreserveFloat16 and 32", false);
        return false;
    }
    shader_add(shader, "#extension GL_EXT_spirv_intrinsics : require\n");
    for (int width = 16; width <= 32; width *= 2)
        shader_add(
            shader,
            "spirv_execution_mode(extensions = [\"SPV_KHR_float_controls\"], capabilities = [4466], 4461, %d);\n",
            width);
    return true;
}

void skip_test(const char *feature, bool is_optional)
{
    printf("%s: ", tcase_name());
    if (is_optional)
        printf("skipped, since the device lacks %s\n", feature);
    else
        ck_assert_msg(skip_for_lack_of(feature) != EXIT_FAILURE, "needs %s", feature);
    skips++;
}

bool skip_on_old_lavapipe(const char *fault)
{
    if (!device_is_lavapipe_before(26))
        return false;
    printf("%s: skipped, since this lavapipe %s\n", tcase_name(), fault);
    skips++;
    return true;
}

int skipped_tests(void)
{
    return skips;
}

static void set_float_controls(demi_options *options, const Shader *shader)
{
    if (shader->rounds_to_zero)
        demi_options_set(options, DEMI_HALF_ROUNDING, DEMI_ROUNDING_ZERO);
    else if (device()->v12.shaderRoundingModeRTEFloat16)
        demi_options_set(options, DEMI_HALF_ROUNDING, DEMI_ROUNDING_NEAREST);
    if (shader->flushes_denormals)
        demi_options_set(options, DEMI_HALF_DENORMALS, DEMI_DENORMALS_FLUSH);
    else if (device()->v12.shaderDenormPreserveFloat16)
        demi_options_set(options, DEMI_HALF_DENORMALS, DEMI_DENORMALS_KEEP);
}

static demi_result *compile(const Shader *shader)
{
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_DEFAULT_VERSION, 460);
    demi_options_set(options, DEMI_IMPLICIT_INCLUDES, true);
    demi_options_set(options, DEMI_SPIRV_MINOR, shader->spirv_minor);
    demi_options_set(options, DEMI_WIDEN_HALVES, shader->is_emulated ? DEMI_HALVES_EMULATED : shader->mode == WIDENED);
    demi_options_set(options, DEMI_MEDIUMP_HALVES, shader->has_mediump_halves);
    demi_options_set(options, DEMI_CHECK_HALVES, shader->is_checked);
    demi_options_set(options, DEMI_PACK_HALVES, shader->is_packed);
    demi_options_set(options, DEMI_OPTIMIZE, optimization);
    if (!shader->lacks_float_controls)
        set_float_controls(options, shader);
    demi_options_add_preamble(options, "#extension GL_EXT_shader_explicit_arithmetic_types : require");
    demi_options_add_preamble(options, "#extension GL_EXT_scalar_block_layout : require");
    demi_options_define(options, "FLOAT16_IF_NATIVE", shader->mode == NATIVE ? "{ float16_t h = 1.0hf; h++; }" : "");
    demi_result *result = demi_compile(options, DEMI_STAGE_COMPUTE, "test.comp", shader->text, shader->length);
    demi_options_free(options);
    return result;
}

/* False if the test is skipped, since the SPIRV-Headers of this build predate one of its extensions. */
static bool has_compiled(const demi_result *result)
{
    static const char unsupported[] = "extension not supported: ";
    for (size_t i = 0; demi_result_diagnostic(result, i); i++) {
        const demi_diagnostic *diagnostic = demi_result_diagnostic(result, i);
        if (strncmp(diagnostic->message, unsupported, strlen(unsupported)) == 0) {
            skip_test(diagnostic->message + strlen(unsupported), false);
            return false;
        }
        ck_assert_msg(diagnostic->severity != DEMI_ERROR, "%s: %.*s", diagnostic->message,
                      (int)diagnostic->position.line_length, diagnostic->position.line_text);
    }
    ck_assert_int_eq(demi_result_status(result), DEMI_OK);
    return true;
}

static bool run_module(const Shader *shader, const demi_result *result, const Dispatch *dispatch)
{
    size_t count;
    const uint32_t *words = demi_result_words(result, &count);
    Features features = features_of_module(words, count);
    features.v12.scalarBlockLayout = shader->has_scalar_layout;
    features.v12.shaderSubgroupExtendedTypes = features.v13.computeFullSubgroups = shader->uses_subgroups;

    /* The optimiser may remove all of a native module's arithmetic on halves. */
    if (shader->mode != NATIVE || optimization == DEMI_OPTIMIZE_NOTHING)
        ck_assert_msg(features.v12.shaderFloat16 == (shader->mode == NATIVE), "a %s module %s Float16",
                      mode_names[shader->mode], features.v12.shaderFloat16 ? "has" : "lacks");

    bool has_16_bit_storage = features.v11.storageBuffer16BitAccess ||
                              features.v11.uniformAndStorageBuffer16BitAccess || features.v11.storagePushConstant16;
    ck_assert_msg(!shader->is_packed || !has_16_bit_storage, "a packed module needs 16-bit storage");

    const char *missing = features_missing(&features, &device()->features);
    if (missing)
        skip_test(missing, false);
    else
        device_dispatch(&features, words, count, dispatch);
    return !missing;
}

bool shader_run(const Shader *shader, Dispatch dispatch)
{
    demi_result *result = compile(shader);
    bool has_run = has_compiled(result) && run_module(shader, result, &dispatch);
    demi_result_free(result);
    return has_run;
}

static bool probe_packing(void)
{
    Shader shader = {.mode = WIDENED};
    shader_add(&shader, "layout(binding = 0) buffer Input { vec2 pair; };\n"
                        "layout(binding = 1) buffer Output { uint bits; };\n"
                        "void main() { bits = packHalf2x16(pair); }\n");
    float pair[] = {0.3F, -0.3F};
    uint32_t bits = 0;
    shader_run(&shader, (Dispatch){pair, sizeof pair, &bits, sizeof bits, 1, NULL});
    return bits == 0xB4CD34CD;
}

Range packed(double value)
{
    static int packs_to_nearest = -1;
    if (packs_to_nearest < 0)
        packs_to_nearest = probe_packing();
    Range range = packs_to_nearest ? correct(value) : within(exact(value), 0);
    return half_flushed(value) == 0 ? either(range, exact(0)) : range;
}

void random_reset(void)
{
    random_state = 1;
}

uint64_t random_bits(void)
{
    uint64_t bits = 0;
    for (int i = 0; i < 2; i++) {
        random_state = random_state * 6364136223846793005U + 1442695040888963407U;
        bits = bits << 32 | random_state >> 32;
    }
    return bits;
}

int random_between(int low, int high)
{
    return low + (int)(random_bits() % (unsigned)(high - low + 1));
}

/* Half are spread evenly by value, and half by bit pattern, which favours small magnitudes. */
uint16_t random_half(double low, double high)
{
    bool is_by_value = random_bits() & 1;
    for (;;) {
        uint16_t bits = is_by_value ? half_bits(low + (high - low) * random_between(0, 1 << 20) / (1 << 20))
                                    : (uint16_t)random_bits();
        if (half_value(bits) >= low && half_value(bits) <= high)
            return bits;
    }
}

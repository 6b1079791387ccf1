/* The library's dialects, and its ways of choosing a stage and a version of SPIR-V. */
#include "demi/demi.h"
#include "support/suite.h"

#include <errno.h>

#define HEAD "#version 450\n"

static demi_options *options_of(demi_dialect dialect)
{
    demi_options *options = demi_options_new();
    ck_assert(options && demi_options_set_dialect(options, dialect));
    return options;
}

/* Whether the source can be preprocessed, to a text that has `wanted` in it. */
static bool yields(const demi_options *options, const char *text, const char *wanted)
{
    demi_result *result = demi_preprocess(options, DEMI_STAGE_VERTEX, "top/main.vert", text, strlen(text));
    bool has = demi_result_status(result) == DEMI_OK && strstr(demi_result_text(result, NULL), wanted);
    demi_result_free(result);
    return has;
}

/* inner.glsl lies beside the main file, and not beside the file that includes it. */
static int read_file(void *context, const char *path, demi_source *found)
{
    (void)context;
    if (strcmp(path, "top/sub/outer.glsl") == 0)
        found->text = "#include \"inner.glsl\"\n";
    else if (strcmp(path, "top/inner.glsl") == 0)
        found->text = "found\n";
    else
        return ENOENT;

    found->size = strlen(found->text);
    return 0;
}

START_TEST(each_dialect_has_its_habits)
{
    static const struct {
        demi_dialect dialect;
        const char *version;
        bool includes_freely, searches_outer_files, has_own_warnings;
        int32_t draw_buffers;
    } habits[] = {
        {DEMI_DIALECT_DEMI, "100", true, true, true, 32},
        {DEMI_DIALECT_GLSLANG, "100", false, true, false, 32},
        {DEMI_DIALECT_GLSLC, "110", true, false, false, 8},
    };

    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++) {
        demi_options *options = options_of(habits[i].dialect);
        demi_options_set_reader(options, read_file, NULL);

        ck_assert(yields(options, "__VERSION__", habits[i].version));
        ck_assert_int_eq(demi_options_limit(options, "MaxDrawBuffers"), habits[i].draw_buffers);
        ck_assert_int_eq(demi_options_has_warning(options, "portability"), habits[i].has_own_warnings);
        ck_assert(demi_options_has_warning(options, "extension"));

        ck_assert_int_eq(yields(options, HEAD "#include \"inner.glsl\"", "found"), habits[i].includes_freely);
        ck_assert(demi_options_set(options, DEMI_IMPLICIT_INCLUDES, true));
        ck_assert_int_eq(yields(options, HEAD "#include \"sub/outer.glsl\"", "found"), habits[i].searches_outer_files);
        demi_options_free(options);
    }
}

static bool has_eight_draw_buffers(const demi_options *options)
{
    static const char text[] = HEAD "int a[gl_MaxDrawBuffers == 8 ? 1 : -1]; void main() {}";
    demi_result *result = demi_compile(options, DEMI_STAGE_FRAGMENT, NULL, text, strlen(text));
    bool compiles = demi_result_status(result) == DEMI_OK;
    demi_result_free(result);
    return compiles;
}

START_TEST(later_options_override_the_dialect)
{
    demi_options *options = options_of(DEMI_DIALECT_GLSLC);
    ck_assert(!demi_options_set_dialect(options, (demi_dialect)(DEMI_DIALECT_GLSLC + 1)));
    ck_assert(has_eight_draw_buffers(options));

    ck_assert(demi_options_set_limit(options, "MaxDrawBuffers", 4));
    ck_assert_int_eq(demi_options_limit(options, "MaxDrawBuffers"), 4);
    ck_assert(!has_eight_draw_buffers(options));
    ck_assert_int_eq(demi_options_limit(options, "MaxNonsense"), 0);

    ck_assert(demi_options_set_warning(options, "portability", true));
    ck_assert(demi_options_has_warning(options, "portability"));
    ck_assert(!demi_options_has_warning(options, "nonsense"));
    demi_options_free(options);
}

START_TEST(stages_have_names_and_suffixes)
{
    for (demi_stage stage = DEMI_STAGE_VERTEX; stage <= DEMI_STAGE_CALLABLE; stage++)
        ck_assert_int_eq(demi_stage_named(demi_stage_suffix(stage)), stage);
    ck_assert_str_eq(demi_stage_suffix(DEMI_STAGE_CLOSEST_HIT), "rchit");
    ck_assert_ptr_null(demi_stage_suffix(DEMI_STAGE_UNKNOWN));
    ck_assert_ptr_null(demi_stage_suffix((demi_stage)(DEMI_STAGE_CALLABLE + 1)));

    ck_assert_int_eq(demi_stage_named("fragment"), DEMI_STAGE_FRAGMENT);
    ck_assert_int_eq(demi_stage_named("tesseval"), DEMI_STAGE_TESSELLATION_EVALUATION);
    ck_assert_int_eq(demi_stage_named("fra"), DEMI_STAGE_UNKNOWN);
}

START_TEST(a_path_gives_the_stage_of_its_last_suffix)
{
    ck_assert_int_eq(demi_stage_of_path("sky.frag"), DEMI_STAGE_FRAGMENT);
    ck_assert_int_eq(demi_stage_of_path("a.vert/sky.frag.comp.glsl"), DEMI_STAGE_COMPUTE);

    static const char *const stageless[] = {"", "frag", ".glsl", "sky.glsl", "sky.fragment", "a.frag/sky", "a.frag.h"};
    for (size_t i = 0; i < sizeof stageless / sizeof *stageless; i++)
        ck_assert_int_eq(demi_stage_of_path(stageless[i]), DEMI_STAGE_UNKNOWN);
}

/* The stage that demi_find_stage makes of `stage`, in a search that must end with this status. */
static demi_stage find_stage(const char *text, demi_stage stage, demi_status status)
{
    demi_result *result = demi_find_stage(NULL, NULL, text, strlen(text), &stage);
    ck_assert_int_eq(demi_result_status(result), status);
    demi_result_free(result);
    return stage;
}

START_TEST(a_pragma_chooses_the_stage)
{
    static const char chosen[] =
        HEAD "#if 0\n#pragma shader_stage(vertex)\n#else\n#pragma shader_stage(compute)\n#endif";
    ck_assert_int_eq(find_stage(chosen, DEMI_STAGE_FRAGMENT, DEMI_OK), DEMI_STAGE_COMPUTE);
    ck_assert_int_eq(find_stage(HEAD, DEMI_STAGE_FRAGMENT, DEMI_OK), DEMI_STAGE_FRAGMENT);
    ck_assert_int_eq(find_stage(HEAD, DEMI_STAGE_UNKNOWN, DEMI_OK), DEMI_STAGE_UNKNOWN);

    /* This source gets a stage, so that compiling it can report its error. */
    ck_assert_int_ne(find_stage(HEAD "#error", DEMI_STAGE_UNKNOWN, DEMI_OK), DEMI_STAGE_UNKNOWN);

    find_stage(HEAD "#pragma shader_stage(pixel)", DEMI_STAGE_UNKNOWN, DEMI_COMPILE_ERROR);
    find_stage(HEAD "#pragma shader_stage(vertex)\n#pragma shader_stage(mesh)", DEMI_STAGE_UNKNOWN, DEMI_COMPILE_ERROR);
}

/* Vulkan's appendix "Vulkan Environment for SPIR-V" gives these. */
START_TEST(each_vulkan_has_its_spirv)
{
    static const uint32_t spirv[] = {0, 3, 5, 6, 6};
    for (uint32_t minor = 0; minor < sizeof spirv / sizeof *spirv; minor++)
        ck_assert_uint_eq(demi_spirv_of_vulkan(minor), spirv[minor]);
}

int main(void)
{
    return RUN_TESTS("dialects", each_dialect_has_its_habits, later_options_override_the_dialect,
                     stages_have_names_and_suffixes, a_path_gives_the_stage_of_its_last_suffix,
                     a_pragma_chooses_the_stage, each_vulkan_has_its_spirv);
}

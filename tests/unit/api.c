/* The library, through include/demi/demi.h alone. */
#include "demi/demi.h"
#include "fixture.h"
#include "support/spirv_tools.h"

#include <stdio.h>

#define HEAD "#version 450\n"

static const char plain[] = HEAD "layout(location = 0) out vec4 color;\nvoid main() { color = sin(gl_FragCoord); }";

/* The latest of each, kept until the next so that tests need not free them. */
static demi_options *options;
static demi_result *result;

static void start(void)
{
    demi_options_free(options);
    options = demi_options_new();
    ck_assert_ptr_nonnull(options);
}

static void forget_result(void)
{
    if (result)
        demi_result_free(result);
    result = NULL;
}

static demi_status compile(const char *text)
{
    forget_result();
    result = demi_compile(options, DEMI_STAGE_FRAGMENT, "test.frag", text, strlen(text));
    return demi_result_status(result);
}

static bool preprocessed_has(const char *text, const char *wanted)
{
    forget_result();
    result = demi_preprocess(options, DEMI_STAGE_FRAGMENT, "test.frag", text, strlen(text));
    ck_assert_int_eq(demi_result_status(result), DEMI_OK);
    return strstr(demi_result_text(result, NULL), wanted);
}

static bool module_has(const char *wanted)
{
    size_t count = 0;
    const uint32_t *module = demi_result_words(result, &count);
    ck_assert_ptr_nonnull(module);
    Process verdict = spirv_tools_validate(module, count * sizeof *module, "vulkan1.3");
    Process listing = spirv_tools_disassemble(module, count * sizeof *module);
    ck_assert_msg(verdict.status == 0, "%s", verdict.err.text);
    bool has = strstr(listing.out.text, wanted);
    process_free(&verdict);
    process_free(&listing);
    return has;
}

static bool has_no_module(void)
{
    size_t count = 0;
    return !demi_result_words(result, &count);
}

START_TEST(new_options_make_a_module_for_vulkan)
{
    start();
    ck_assert_int_eq(compile(plain), DEMI_OK);
    ck_assert(module_has("Version: 1.0") && module_has("OriginUpperLeft") && module_has("OpName %color"));
    ck_assert_ptr_null(demi_result_diagnostic(result, 0));
    ck_assert_ptr_null(demi_result_text(result, NULL));
}

START_TEST(settings_reach_the_module)
{
    start();
    ck_assert(demi_options_set(options, DEMI_SPIRV_MINOR, 5) && demi_options_set(options, DEMI_OMIT_NAMES, 1));
    ck_assert(demi_options_set(options, DEMI_DEFAULT_VERSION, 450));
    ck_assert(demi_options_set_entry_point(options, "outside", "inside"));
    ck_assert_int_eq(compile("void inside() {}"), DEMI_OK);
    ck_assert(module_has("Version: 1.5") && module_has("\"outside\"") && !module_has("OpName"));
    ck_assert(demi_options_set(options, DEMI_CLIENT, DEMI_CLIENT_NONE));
    ck_assert(compile("void inside() {}") == DEMI_OK && has_no_module());
}

START_TEST(optimising_is_a_setting)
{
    static const char source[] = HEAD "layout(binding = 3) uniform sampler2D unused;\n"
                                      "layout(location = 0) out float shade;\n"
                                      "float twice(float x) { return x + x; }\n"
                                      "void main() { shade = twice(3.0); }";
    start();
    ck_assert(!demi_options_set(options, DEMI_OPTIMIZE, DEMI_OPTIMIZE_SIZE + 1));
    ck_assert(compile(source) == DEMI_OK && module_has("OpFunctionCall") && module_has("Binding 3"));

    for (uint32_t goal = DEMI_OPTIMIZE_SPEED; goal <= DEMI_OPTIMIZE_SIZE; goal++) {
        ck_assert(demi_options_set(options, DEMI_OPTIMIZE, goal));
        ck_assert(compile(source) == DEMI_OK && module_has("OpStore %shade %float_6") && !module_has("Binding 3"));
    }

    ck_assert(demi_options_set(options, DEMI_PRESERVE_BINDINGS, true));
    ck_assert(compile(source) == DEMI_OK && module_has("OpStore %shade %float_6") && module_has("Binding 3"));
}

/* Each early return that is removed nests the rest more deeply. spirv-val would take minutes over such a module. */
START_TEST(a_module_stays_as_it_is_if_optimising_would_nest_it_too_deeply)
{
    static const char source[] = HEAD "layout(location = 0) out int i;\n"
                                      "#define TEN(a) a a a a a a a a a a\n"
                                      "#define ARM if (i++ == 0) i--; else\n"
                                      "void deep() { TEN(EXIT) TEN(TEN(TEN(ARM))) TEN(ARM ARM) i = 7; }\n"
                                      "void main() { deep(); }";
    static const char *const exits[] = {"", "if (i++ == 0) return;"};

    for (size_t has_exits = 0; has_exits < 2; has_exits++) {
        size_t plain_count = 0, count = 0;
        start();
        ck_assert(demi_options_define(options, "EXIT", exits[has_exits]));
        ck_assert(compile(source) == DEMI_OK && demi_result_words(result, &plain_count));
        ck_assert(demi_options_set(options, DEMI_OPTIMIZE, DEMI_OPTIMIZE_SPEED));
        ck_assert(compile(source) == DEMI_OK && demi_result_words(result, &count));
        ck_assert_int_eq(count == plain_count, has_exits);
    }
}

START_TEST(a_refused_option_changes_nothing)
{
    start();
    ck_assert(!demi_options_set(options, DEMI_SPIRV_MINOR, 7) && !demi_options_set(options, (demi_setting)999, 0));
    ck_assert(!demi_options_define(options, "A", "1\n#error") && !demi_options_set_warning(options, "none", true));
    ck_assert(compile(plain) == DEMI_OK && module_has("Version: 1.0"));
}

START_TEST(definitions_apply_in_order_and_copies_stand_alone)
{
    start();
    char name[] = "A";
    ck_assert(demi_options_define(options, name, NULL) && demi_options_define(options, "B", "gone"));
    name[0] = 'Z';
    ck_assert(demi_options_undefine(options, "B") && demi_options_add_preamble(options, "#define B late"));
    demi_options *copy = demi_options_copy(options);
    ck_assert(demi_options_define(options, "C", "original"));
    demi_options_free(options);
    options = copy;
    ck_assert(preprocessed_has(HEAD "A;B;C", "1;late;C"));
    ck_assert(has_no_module());
}

START_TEST(a_version_must_exist)
{
    static const uint32_t real[] = {100, 110, 120, 130, 140, 150, 300, 310, 320,
                                    330, 400, 410, 420, 430, 440, 450, 460};
    start();
    for (uint32_t version = 0; version <= 500; version++) {
        bool exists = false;
        for (size_t i = 0; i < COUNT_OF(real); i++)
            exists |= real[i] == version;

        ck_assert_int_eq(demi_options_set(options, DEMI_DEFAULT_VERSION, version), exists);
        ck_assert_int_eq(demi_options_set(options, DEMI_FORCED_VERSION, version), exists || version == 0);
    }

    /* The refused versions after the last real one have changed nothing. */
    ck_assert(preprocessed_has(HEAD "v __VERSION__", "v 460"));
}

START_TEST(only_the_given_bytes_are_read)
{
    start();
    static const char text[] = HEAD "void main() {}garbage";
    result = demi_compile(options, DEMI_STAGE_COMPUTE, "cut", text, strlen(text) - strlen("garbage"));
    ck_assert(module_has("GLCompute"));
}

START_TEST(a_diagnostic_has_its_place_and_outlives_the_source)
{
    start();
    char text[] = HEAD "int twice;\nfloat twice;\nvoid main() {}";
    ck_assert(compile(text) == DEMI_COMPILE_ERROR && has_no_module());
    memset(text, 0, sizeof text);
    start();
    const demi_diagnostic *error = demi_result_diagnostic(result, 0), *note = demi_result_diagnostic(result, 1);
    ck_assert(error->severity == DEMI_ERROR && !error->warning && strstr(error->message, "'twice'"));
    ck_assert_str_eq(error->position.file, "test.frag");
    ck_assert(error->position.line == 3 && error->position.column == 7 && error->position.length == 5);
    ck_assert_uint_eq(error->position.line_length, 12);
    ck_assert_mem_eq(error->position.line_text, "float twice;", 12);
    ck_assert(note->severity == DEMI_NOTE && note->position.line == 2);
    ck_assert_ptr_null(demi_result_diagnostic(result, 2));
}

START_TEST(a_link_error_has_its_own_status)
{
    start();
    ck_assert(compile(HEAD "void f();\nvoid main() { f(); }") == DEMI_LINK_ERROR && has_no_module());
}

START_TEST(warnings_can_be_errors_or_silent)
{
    static const char text[] = HEAD "#extension GL_NONE_such : enable\nvoid main() {}";
    start();
    ck_assert_int_eq(compile(text), DEMI_OK);
    ck_assert_int_eq(demi_result_diagnostic(result, 0)->severity, DEMI_WARNING);
    ck_assert(demi_options_set(options, DEMI_WARNINGS_AS_ERRORS, 1));
    ck_assert_int_eq(compile(text), DEMI_COMPILE_ERROR);
    ck_assert_str_eq(demi_result_diagnostic(result, 0)->warning, "extension");
    ck_assert(demi_options_set_warning(options, "extension", false));
    ck_assert(compile(text) == DEMI_OK && !demi_result_diagnostic(result, 0));
}

enum { LOG_SIZE = 256 };

/* Logs each request. All answers share one buffer, as the header allows. */
static const char *answer(void *log, const char *name, bool is_angled, const char *requester, demi_source *found)
{
    static char text[64];
    size_t used = strlen(log);
    snprintf((char *)log + used, LOG_SIZE - used, is_angled ? "%s<%s> " : "%s'%s' ", requester, name);
    if (strcmp(name, "absent") == 0)
        return "not in the archive";
    bool is_outer = strcmp(name, "outer") == 0;
    snprintf(text, sizeof text, "%s", is_outer ? "#include <inner>\nafter_inner\n" : "within_inner_and_rather_long\n");
    *found = (demi_source){is_outer ? "lib/outer" : "lib/inner", text, strlen(text)};
    return NULL;
}

START_TEST(an_includer_answers_and_each_file_is_one_dependency)
{
    char log[LOG_SIZE] = "";
    start();
    demi_options_set_includer(options, answer, log);
    ck_assert(demi_options_set(options, DEMI_IMPLICIT_INCLUDES, 1));
    ck_assert(preprocessed_has(HEAD "#include \"outer\"\n#include \"inner\"\n", "after_inner"));
    ck_assert_str_eq(log, "test.frag'outer' lib/outer<inner> test.frag'inner' ");
    ck_assert_str_eq(demi_result_dependency(result, 0), "lib/outer");
    ck_assert_str_eq(demi_result_dependency(result, 1), "lib/inner");
    ck_assert_ptr_null(demi_result_dependency(result, 2));
    ck_assert_int_eq(compile(HEAD "#include \"absent\"\n"), DEMI_COMPILE_ERROR);
    ck_assert_ptr_nonnull(strstr(demi_result_diagnostic(result, 0)->message, "not in the archive"));
}

START_TEST(include_needs_its_extension_unless_it_is_implicit)
{
    char log[LOG_SIZE] = "";
    start();
    demi_options_set_includer(options, answer, log);
    ck_assert_int_eq(compile(HEAD "#include \"inner\"\n"), DEMI_COMPILE_ERROR);
    ck_assert_ptr_nonnull(strstr(demi_result_diagnostic(result, 0)->message, "GL_GOOGLE_include_directive"));
}

static void fail_each_allocation(demi_optimization optimization)
{
    static Ledger ledger;
    start();
    ledger = (Ledger){0};
    ck_assert(demi_options_set(options, DEMI_OPTIMIZE, optimization));
    demi_options_set_allocator(options, ledger_allocate, ledger_release, &ledger);
    ck_assert_int_eq(compile(plain), DEMI_OK);
    forget_result();
    ck_assert(ledger.calls > 0 && ledger.live == 0);
    for (size_t call = ledger.calls; call > 0; call--) {
        ledger = (Ledger){.failing_call = call};
        ck_assert(compile(plain) == DEMI_OUT_OF_MEMORY && has_no_module());
        forget_result();
        ck_assert_uint_eq(ledger.live, 0);
    }
}

START_TEST(any_allocation_may_fail_without_a_leak)
{
    fail_each_allocation(DEMI_OPTIMIZE_NOTHING);
    fail_each_allocation(DEMI_OPTIMIZE_SPEED);
}

START_TEST(the_memory_cap_holds)
{
    static const char greedy[] = HEAD "#define A(x) x x x x x x x x\nvoid main() { int i; A(A(A(A(A(i++;))))) }";
    static Ledger ledger;
    start();
    demi_options_set_memory_cap(options, 1 << 20);
    demi_options_set_allocator(options, ledger_allocate, ledger_release, &ledger);
    ck_assert_int_eq(compile(greedy), DEMI_OUT_OF_MEMORY);
    ck_assert_uint_le(ledger.bytes, 1 << 20);
    ck_assert_int_eq(compile(plain), DEMI_OK);
    demi_options_set_memory_cap(options, 0);
    ck_assert_int_eq(compile(greedy), DEMI_OK);
}

START_TEST(a_compilation_leaves_nothing_for_the_next)
{
    start();
    demi_result *first = demi_compile(options, DEMI_STAGE_FRAGMENT, "test.frag", plain, strlen(plain));
    ck_assert_int_eq(compile(HEAD "#define sin cos\nstruct color { int a; };\nvoid main() { oops"), DEMI_COMPILE_ERROR);
    ck_assert_int_eq(compile(plain), DEMI_OK);
    size_t before = 0, after = 0;
    const uint32_t *wanted = demi_result_words(first, &before), *got = demi_result_words(result, &after);
    ck_assert(before > 0 && before == after);
    ck_assert_mem_eq(wanted, got, before * sizeof *got);
    demi_result_free(first);
}

START_TEST(every_listed_extension_can_be_required)
{
    start();
    ck_assert(demi_options_set(options, DEMI_SPIRV_MINOR, 6));
    size_t count = 0;
    for (; demi_extension(count); count++) {
        bool is_opengl_only = strcmp(demi_extension(count), "GL_ARB_bindless_texture") == 0;
        ck_assert(demi_options_set(options, DEMI_CLIENT, is_opengl_only ? DEMI_CLIENT_NONE : DEMI_CLIENT_VULKAN));
        char text[256];
        snprintf(text, sizeof text, "#version 460\n#extension %s : require\nok", demi_extension(count));
        ck_assert_msg(preprocessed_has(text, "ok"), "%s", demi_extension(count));
    }
    ck_assert_uint_gt(count, 0);
}

START_TEST(several_strings_are_one_source)
{
    start();
    const char *texts[] = {HEAD "layout(location = 0) out vec4 co", "", "lor;\n",
                           "void main() { color = sin(gl_FragCoord); }"};
    const char *padded[] = {HEAD "#error", plain + strlen(HEAD)};
    size_t sizes[] = {strlen(HEAD), strlen(padded[1])};
    demi_result *joined[] = {demi_compile_strings(options, DEMI_STAGE_FRAGMENT, "test.frag", texts, NULL, 4),
                             demi_compile_strings(options, DEMI_STAGE_FRAGMENT, "test.frag", padded, sizes, 2)};

    ck_assert_int_eq(compile(plain), DEMI_OK);
    size_t count, joined_count;
    const uint32_t *words = demi_result_words(result, &count);
    for (size_t i = 0; i < 2; i++) {
        const uint32_t *joined_words = demi_result_words(joined[i], &joined_count);
        ck_assert_uint_eq(joined_count, count);
        ck_assert_mem_eq(joined_words, words, count * sizeof *words);
        demi_result_free(joined[i]);
    }

    forget_result();
    result = demi_compile_strings(options, DEMI_STAGE_FRAGMENT, "test.frag", padded, NULL, 1);
    ck_assert_uint_eq(demi_result_diagnostic(result, 0)->position.line, 2);

    forget_result();
    result = demi_compile_strings(options, DEMI_STAGE_FRAGMENT, "test.frag", NULL, NULL, 0);
    ck_assert_int_eq(demi_result_status(result), DEMI_COMPILE_ERROR);
}

START_TEST(the_version_macros_agree_with_the_library)
{
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", DEMI_VERSION_NUMBER / 1000000, DEMI_VERSION_NUMBER / 1000 % 1000,
             DEMI_VERSION_NUMBER % 1000);
    ck_assert_str_eq(text, DEMI_VERSION);
    ck_assert_str_eq(demi_version(), DEMI_VERSION);
}

START_TEST(a_hint_has_its_fix_and_a_constant_its_warning)
{
    start();
    ck_assert_int_ne(compile(HEAD "#extension GL_AMD_gpu_shader_half_float : require\n"
                                  "float16_t h = 5e-1, tiny = float16_t(1e-9);\nvoid main() {}"),
                     DEMI_OK);
    ck_assert_ptr_null(demi_result_diagnostic(result, 0)->replacement);

    const demi_diagnostic *hint = demi_result_diagnostic(result, 1);
    ck_assert_str_eq(hint->replacement, "0.5hf");
    ck_assert(hint->range.line == 3 && hint->range.column == 15);
    ck_assert(hint->range.end_line == 3 && hint->range.end_column == 19);
    ck_assert_str_eq(demi_result_diagnostic(result, 2)->warning, "half-range");
}

int main(void)
{
    return RUN_TESTS("api", new_options_make_a_module_for_vulkan, settings_reach_the_module, optimising_is_a_setting,
                     a_module_stays_as_it_is_if_optimising_would_nest_it_too_deeply, a_refused_option_changes_nothing,
                     a_version_must_exist, definitions_apply_in_order_and_copies_stand_alone,
                     only_the_given_bytes_are_read, a_diagnostic_has_its_place_and_outlives_the_source,
                     a_link_error_has_its_own_status, warnings_can_be_errors_or_silent,
                     an_includer_answers_and_each_file_is_one_dependency,
                     include_needs_its_extension_unless_it_is_implicit, any_allocation_may_fail_without_a_leak,
                     the_memory_cap_holds, a_compilation_leaves_nothing_for_the_next,
                     every_listed_extension_can_be_required, several_strings_are_one_source,
                     the_version_macros_agree_with_the_library, a_hint_has_its_fix_and_a_constant_its_warning);
}

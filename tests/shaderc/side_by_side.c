/* demi's libshaderc beside the real one, call for call. The wording of messages and the modules' code may differ. */
#include "cases.h"

#include "demi/demi.h"
#include "support/suite.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static Library ours, real;

/* All that a caller can learn from a call. Both buffers end with a zero. */
typedef struct {
    shaderc_compilation_status status;
    size_t errors, warnings, size;
    char output[8192], messages[2048];
    Setup setup;
} Answer;

static shaderc_compilation_result_t call(const Library *library, shaderc_compiler_t compiler, const Case *test,
                                         shaderc_compile_options_t options)
{
    size_t size = strlen(test->source);
    if (test->action == FROM_ASSEMBLY)
        return library->assemble_into_spv(compiler, test->source, size, options);

    __typeof__(shaderc_compile_into_spv) *functions[] = {[TO_ASSEMBLY] = library->compile_into_spv_assembly,
                                                         [TO_WORDS] = library->compile_into_spv,
                                                         [TO_PREPROCESSED] = library->compile_into_preprocessed_text};
    return functions[test->action](compiler, test->source, size, test->kind, "shader.glsl", "main", options);
}

static void ask(const Library *library, const Case *test, Answer *answer)
{
    *answer = (Answer){.setup = {.library = library, .value = test->value}};
    if (test->set) {
        answer->setup.options = library->options.initialize();
        test->set(&answer->setup);
    }

    shaderc_compiler_t compiler = library->compiler_initialize();
    shaderc_compilation_result_t result = call(library, compiler, test, answer->setup.options);
    library->options.release(answer->setup.options);
    library->compiler_release(compiler);

    answer->status = library->result_get_compilation_status(result);
    answer->errors = library->result_get_num_errors(result);
    answer->warnings = library->result_get_num_warnings(result);
    answer->size = library->result_get_length(result);
    ck_assert_uint_lt(answer->size, sizeof answer->output);
    if (answer->size)
        memcpy(answer->output, library->result_get_bytes(result), answer->size);
    snprintf(answer->messages, sizeof answer->messages, "%s", library->result_get_error_message(result));
    library->result_release(result);
}

/* The length of the first message's place and severity, as in "shader.glsl:3: error: ". */
static int heading_length(const char *messages)
{
    const char *error = strstr(messages, "error: "), *warning = strstr(messages, "warning: ");
    const char *first = warning && (!error || warning < error) ? warning : error;
    return first ? (int)(strchr(first, ' ') - messages) : 0;
}

/* What must be equal in two answers, as text. */
static void describe(const Answer *answer, char *text, size_t size)
{
    snprintf(text, size, "status %d, %zu errors, %zu warnings, %s output, message '%.*s', includes '%s'",
             answer->status, answer->errors, answer->warnings, answer->size ? "some" : "no",
             heading_length(answer->messages), answer->messages, answer->setup.log);
}

static void check_claims(const Case *test, const Answer *answer, const char *whose)
{
    const char *text = answer->size ? answer->output : answer->messages;
    ck_assert_msg(answer->status == test->status, "%s: %s status is %d: %s", test->name, whose, answer->status,
                  answer->messages);
    ck_assert_msg(!test->has || strstr(text, test->has), "%s: %s lacks '%s': %.900s", test->name, whose, test->has,
                  text);
    ck_assert_msg(!test->lacks || !strstr(text, test->lacks), "%s: %s has '%s'", test->name, whose, test->lacks);
    ck_assert_msg(answer->setup.unreleased == 0, "%s: %s keeps an include result", test->name, whose);
}

START_TEST(answers_agree)
{
    const Case *test = &cases[_i];
    Answer our, their;
    ask(&ours, test, &our);
    ask(&real, test, &their);
    check_claims(test, &their, "the real one's");
    check_claims(test, &our, "demi's");

    char our_text[4096], their_text[4096];
    describe(&our, our_text, sizeof our_text);
    describe(&their, their_text, sizeof their_text);
    ck_assert_msg((strcmp(our_text, their_text) != 0) == test->has_own_messages, "%s:\ndemi: %s\n%sreal: %s\n%s",
                  test->name, our_text, our.messages, their_text, their.messages);

    /* The magic number and the version start any module. */
    if (test->action == TO_WORDS)
        ck_assert_mem_eq(our.output, their.output, 2 * sizeof(uint32_t));
    if (test->action == FROM_ASSEMBLY) {
        ck_assert_uint_eq(our.size, their.size);
        ck_assert_mem_eq(our.output, their.output, our.size);
        ck_assert_str_eq(our.messages, their.messages);
    }
}
END_TEST

static void change_limit(Setup *setup)
{
    setup->library->options.set_limit(setup->options, (shaderc_limit)setup->value, 77);
}

/* The value that a shader sees in the limit's built-in constant; or -1 if this version of GLSL has none. */
static long limit_seen(const Library *library, shaderc_limit limit, const char *version, bool is_changed)
{
    int32_t usual;
    const char *name = demi_limit(limit, &usual);
    int length = (int)strlen(name);
    const char *axis = strchr("XYZ", name[length - 1]);

    char component[3] = "";
    if (axis) {
        snprintf(component, sizeof component, ".%c", *axis - 'X' + 'x');
        length--;
    }

    char source[256];
    snprintf(source, sizeof source,
             "#version %s\nlayout(constant_id = 0) const int seen = gl_%.*s%s;\nvoid main() {}\n", version, length,
             name, component);
    Answer answer;
    ask(library, &(Case){name, source, .set = is_changed ? change_limit : NULL, .value = (int)limit}, &answer);

    const char *start = "%seen = OpSpecConstant %int ", *found = strstr(answer.output, start);
    return found ? strtol(found + strlen(start), NULL, 10) : -1;
}

START_TEST(limits_agree)
{
    const char *versions[] = {"460", "320 es"};
    int compared = 0;
    for (shaderc_limit limit = 0; limit <= shaderc_limit_max_samples; limit++) {
        const char *version = versions[_i];
        long usual = limit_seen(&real, limit, version, false), our_usual = limit_seen(&ours, limit, version, false);
        if (usual == -1)
            continue;

        ck_assert_msg(our_usual == usual, "limit %d is %ld, and not %ld", limit, our_usual, usual);
        ck_assert_msg(limit_seen(&ours, limit, version, true) == limit_seen(&real, limit, version, true),
                      "setting limit %d differs", limit);
        compared++;
    }
    ck_assert_int_gt(compared, 50);
}
END_TEST

START_TEST(versions_agree)
{
    const char *texts[] = {"450", "450core", "310es", "100",  "150compatibility", "450es", "451", "450 core", "450 ",
                           "",    "core",    " 450",  "+450", "450cores",         "0450"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        int our_version = 0, version = 0;
        shaderc_profile our_profile = shaderc_profile_none, profile = shaderc_profile_none;
        bool is_valid = real.parse_version_profile(texts[i], &version, &profile);
        ck_assert_msg(ours.parse_version_profile(texts[i], &our_version, &our_profile) == is_valid, "'%s'", texts[i]);
        ck_assert_msg(!is_valid || (our_version == version && our_profile == profile), "'%s'", texts[i]);
    }

    unsigned our_spirv, spirv, revision;
    ours.get_spv_version(&our_spirv, &revision);
    real.get_spv_version(&spirv, &revision);
    ck_assert_uint_eq(our_spirv, spirv);
}
END_TEST

static void choose_hlsl(Setup *setup)
{
    setup->library->options.set_source_language(setup->options, shaderc_source_language_hlsl);
}

static void combine_samplers(Setup *setup)
{
    setup->library->options.set_auto_combined_image_sampler(setup->options, true);
}

START_TEST(what_demi_lacks_is_refused_by_name)
{
    const Case refusals[] = {
        {"HLSL", "float4 main() : SV_Position { return 0; }", .set = choose_hlsl, .has = "not HLSL"},
        {"combining", "#version 450\nvoid main() {}", .set = combine_samplers, .has = "combine images and samplers"},
    };

    Answer answer;
    ask(&ours, &refusals[_i], &answer);
    ck_assert_int_eq(answer.status, shaderc_compilation_status_compilation_error);
    ck_assert_uint_eq(answer.errors, 1);
    ck_assert_ptr_nonnull(strstr(answer.messages, refusals[_i].has));
}
END_TEST

/* One compiler and one set of options, which all the threads use. */
typedef struct {
    shaderc_compiler_t compiler;
    shaderc_compile_options_t options;
    shaderc_compilation_result_t expected;
} Shared;

static const Case threaded = {"threads", "#version 450\nvoid main() { gl_Position = vec4(SIZE * gl_VertexIndex); }",
                              .action = TO_ASSEMBLY};

/* Returns null if any output differs. */
static void *compile_repeatedly(void *context)
{
    const Shared *shared = context;
    bool is_same = true;
    for (int i = 0; i < 20; i++) {
        shaderc_compilation_result_t result = call(&ours, shared->compiler, &threaded, shared->options);
        is_same &= strcmp(ours.result_get_bytes(result), ours.result_get_bytes(shared->expected)) == 0;
        ours.result_release(result);
    }
    return is_same ? context : NULL;
}

START_TEST(threads_share_a_compiler_and_options)
{
    Shared shared = {.compiler = ours.compiler_initialize(), .options = ours.options.initialize()};
    ours.options.add_macro_definition(shared.options, "SIZE", 4, "3", 1);
    ours.options.set_optimization_level(shared.options, shaderc_optimization_level_performance);
    shared.expected = call(&ours, shared.compiler, &threaded, shared.options);
    ck_assert_ptr_nonnull(strstr(ours.result_get_bytes(shared.expected), "OpIMul"));

    pthread_t threads[8];
    for (size_t i = 0; i < sizeof threads / sizeof *threads; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, compile_repeatedly, &shared), 0);
    for (size_t i = 0; i < sizeof threads / sizeof *threads; i++) {
        void *outcome;
        ck_assert_int_eq(pthread_join(threads[i], &outcome), 0);
        ck_assert_ptr_nonnull(outcome);
    }

    ours.result_release(shared.expected);
    ours.options.release(shared.options);
    ours.compiler_release(shared.compiler);
}
END_TEST

int main(void)
{
    ours = library_load(OUR_SHADERC);
    real = library_load(REAL_SHADERC);

    /* The real library is slow the first time, so that is done here, and not in each test's process. */
    shaderc_compiler_t compiler = real.compiler_initialize();
    real.result_release(call(&real, compiler, &cases[0], NULL));

    Suite *suite = suite_create("shaderc");
    TCase *all = tcase_create("side by side");
    tcase_set_timeout(all, 0);
    tcase_add_loop_test(all, answers_agree, 0, case_count);
    tcase_add_loop_test(all, limits_agree, 0, 2);
    tcase_add_test(all, versions_agree);
    tcase_add_loop_test(all, what_demi_lacks_is_refused_by_name, 0, 2);
    tcase_add_test(all, threads_share_a_compiler_and_options);
    suite_add_tcase(suite, all);

    int status = run_suite(suite);
    real.compiler_release(compiler);
    return status;
}

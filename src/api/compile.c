/* The pipeline. */
#include "api/phase_options.h"
#include "api/result.h"
#include "check/checker.h"
#include "lower/lower.h"
#include "parse/parse.h"
#include "tree/dump.h"

typedef struct {
    const demi_input *inputs;
    size_t count;
    bool always_links;
} Job;

/* By stage. */
typedef struct {
    Unit *units[STAGE_COUNT];
    const LinkOptions *options[STAGE_COUNT];
} Program;

static Language *new_language(demi_result *result, demi_stage stage)
{
    const uint32_t *settings = result->options->settings;
    if ((unsigned)stage >= STAGE_COUNT)
        report_fatal(&result->diagnostics, 0, "%d is not a stage", (int)stage);
    Language *language = ARENA_NEW(&result->arena, Language);
    language->diagnostics = &result->diagnostics;
    language->stage = (Stage)stage;
    language->spirv = settings[DEMI_SPIRV_MINOR];
    language->client = settings[DEMI_CLIENT] == DEMI_CLIENT_NONE     ? CLIENTS_CHECKER
                       : settings[DEMI_CLIENT] == DEMI_CLIENT_OPENGL ? CLIENTS_GL_SPIRV
                       : settings[DEMI_RELAXED_VULKAN]               ? CLIENTS_RELAXED
                                                                     : CLIENTS_STRICT;
    return language;
}

static Preprocessor *open_source(demi_result *result, Names *names, Language *language, const demi_source *source,
                                 Text *listing)
{
    const uint32_t *settings = result->options->settings;
    Text preamble = {.arena = &result->arena};
    for (const OptionText *text = result->options->texts; text; text = text->next)
        if (text->kind == TEXT_PREAMBLE)
            text_add(&preamble, text->text);
    PreprocessorOptions options = {.include = result_include,
                                   .include_context = result,
                                   .preamble = preamble.bytes.count ? text_string(&preamble) : NULL,
                                   .has_implicit_includes = settings[DEMI_IMPLICIT_INCLUDES],
                                   .default_version = settings[DEMI_DEFAULT_VERSION],
                                   .forced_version = settings[DEMI_FORCED_VERSION]};
    return preprocessor_open(names, &result->sources, language, &options,
                             &(SourceText){source->name, source->text, source->size}, listing);
}

static void preprocess(demi_result *result, const void *input)
{
    const demi_input *job = input;
    Names names = {.arena = &result->arena};
    preprocessor_list(open_source(result, &names, new_language(result, job->stage), &job->source, &result->listing));
    text_string(&result->listing);
}

static Checker *new_checker(demi_result *result, demi_stage stage)
{
    Names *names = ARENA_NEW(&result->arena, Names);
    Unit *unit = ARENA_NEW(&result->arena, Unit);
    Checker *checker = ARENA_NEW(&result->arena, Checker);
    names->arena = unit->arena = &result->arena;
    unit->language = new_language(result, stage);
    types_init(&unit->types, unit->arena);
    checker_init(checker, names, unit, options_for_checking(unit->arena, result->options));
    return checker;
}

/* Checks all the sources of one stage into one unit. */
static void check(demi_result *result, Program *program, const Job *job, demi_stage stage)
{
    Checker *checker = new_checker(result, stage);
    for (size_t i = 0, count = 0; i < job->count; i++) {
        if (job->inputs[i].stage != stage)
            continue;
        if (count++)
            checker_forget_source(checker);
        parse_source(checker, open_source(result, checker->names, checker->language, &job->inputs[i].source, NULL));
    }
    checker_finish(checker);
    program->units[stage] = checker->unit;
    program->options[stage] = options_for_linking(&result->arena, result->options, stage);
    link_check_interface(checker->unit, program->options[stage]);
    if (result->options->settings[DEMI_DUMP_TREE] && result->diagnostics.error_count == 0)
        unit_dump(checker->unit, &result->sources, &result->listing);
}

/* Returns how many stages there are, and puts them in `units` in the order that they run. */
static uint32_t link(demi_result *result, const Program *program, Unit **units)
{
    const uint32_t *settings = result->options->settings;
    uint32_t count = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (program->units[stage])
            units[count++] = program->units[stage];
    if (count > 1)
        link_stages(units, count, (StageRules){settings[DEMI_MATCH_INPUTS], settings[DEMI_DROP_UNREAD_OUTPUTS]});
    for (uint32_t i = 0; i < count; i++)
        link_unit(units[i], program->options[units[i]->language->stage]);
    if (result->diagnostics.error_count)
        result->status = DEMI_LINK_ERROR;
    else if (settings[DEMI_LIST_INTERFACE])
        link_list_interface(&result->listing, units, count, settings[DEMI_LIST_INTERFACE]);
    return count;
}

static void generate(demi_result *result, Unit *unit)
{
    const uint32_t *settings = result->options->settings;
    Builder builder;
    spirv_init(&builder, &result->diagnostics, settings[DEMI_SPIRV_MINOR]);
    builder.omits_names = settings[DEMI_OMIT_NAMES];
    LowerOptions options = {.entry_point = options_text(result->options, TEXT_ENTRY_POINT, "main"),
                            .sources = &result->sources,
                            .debug = (DebugLevel)settings[DEMI_DEBUG_INFO],
                            .widens_halves = settings[DEMI_WIDEN_HALVES],
                            .inverts_y = settings[DEMI_INVERT_Y],
                            .prefers_numbers_to_nan = settings[DEMI_NAN_CLAMP],
                            .discard_terminates = settings[DEMI_DISCARD_TERMINATES],
                            .omits_image_formats = settings[DEMI_NO_IMAGE_FORMATS],
                            .half_rounding = (uint8_t)settings[DEMI_HALF_ROUNDING],
                            .half_denormals = (uint8_t)settings[DEMI_HALF_DENORMALS]};
    lower_unit(&builder, unit, &options);
    Words words = spirv_finish(&builder);
    if (result->diagnostics.error_count)
        return;
    result_add_requirements(result, &builder.requirements);
    result_add_module(result, words);
}

static void compile(demi_result *result, const void *input)
{
    const Job *job = input;
    bool makes_modules = result->options->settings[DEMI_CLIENT] != DEMI_CLIENT_NONE;
    Program program = {0};
    uint32_t merge_errors = 0;
    for (size_t i = 0; i < job->count; i++) {
        demi_stage stage = job->inputs[i].stage;
        if ((unsigned)stage < STAGE_COUNT && program.units[stage])
            continue;
        check(result, &program, job, stage);
        merge_errors += program.units[stage]->merge_errors;
    }
    if (merge_errors && merge_errors == result->diagnostics.error_count)
        result->status = DEMI_LINK_ERROR;
    if (result->diagnostics.error_count || !(makes_modules || job->always_links))
        return;
    Unit *units[STAGE_COUNT];
    uint32_t count = link(result, &program, units);
    for (uint32_t i = 0; makes_modules && i < count && result->diagnostics.error_count == 0; i++)
        generate(result, units[i]);
}

demi_result *demi_compile(const demi_options *options, demi_stage stage, const char *name, const char *text,
                          size_t size)
{
    return result_run(options, compile, &(Job){&(demi_input){stage, {name, text, size}}, 1, false});
}

demi_result *demi_link(const demi_options *options, const demi_input *inputs, size_t count)
{
    return result_run(options, compile, &(Job){inputs, count, true});
}

demi_result *demi_preprocess(const demi_options *options, demi_stage stage, const char *name, const char *text,
                             size_t size)
{
    return result_run(options, preprocess, &(demi_input){stage, {name, text, size}});
}

/* The pipeline. */
#include "api/result.h"
#include "check/checker.h"
#include "link/link.h"
#include "lower/lower.h"
#include "parse/parse.h"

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

static Placement placement_of(demi_result *result, demi_stage stage)
{
    const uint32_t *settings = result->options->settings;
    Placement placement = {.first_uniform_location = settings[DEMI_FIRST_UNIFORM_LOCATION],
                           .counts_kinds_apart = settings[DEMI_BINDINGS_PER_KIND]};
    for (const OptionText *text = result->options->texts; text; text = text->next) {
        OptionNumbers numbers = text->numbers;
        if (!(numbers.stages >> stage & 1))
            continue;
        if (text->kind == TEXT_BINDING_SHIFT)
            VECTOR_PUSH(&result->arena, placement.shifts,
                        (BindingShift){(BindingKind)numbers.kind, numbers.set, numbers.value});
        if (text->kind == TEXT_UNIFORM_LOCATION)
            VECTOR_PUSH(&result->arena, placement.uniform_locations, (UniformLocation){text->text, numbers.value});
        if (text->kind == TEXT_DEFAULT_SET) {
            placement.default_set = numbers.value;
            placement.has_default_set = true;
        }
    }
    return placement;
}

static const LinkOptions *link_options(demi_result *result, demi_stage stage)
{
    const uint32_t *settings = result->options->settings;
    LinkOptions *options = ARENA_NEW(&result->arena, LinkOptions);
    *options = (LinkOptions){.placement = placement_of(result, stage),
                             .entry_point = options_text(result->options, TEXT_SOURCE_ENTRY_POINT, "main"),
                             .maps_bindings = settings[DEMI_MAP_BINDINGS],
                             .maps_locations = settings[DEMI_MAP_LOCATIONS],
                             .keeps_uncalled = settings[DEMI_KEEP_UNCALLED],
                             .widens_halves = settings[DEMI_WIDEN_HALVES]};
    return options;
}

static const CheckOptions *check_options(demi_result *result)
{
    CheckOptions *options = ARENA_NEW(&result->arena, CheckOptions);
    for (const OptionText *text = result->options->texts; text; text = text->next)
        if (text->kind == TEXT_LIMIT)
            VECTOR_PUSH(&result->arena, options->limits, (ResourceLimit){text->text, (int32_t)text->numbers.value});
    return options;
}

static Checker *new_checker(demi_result *result, demi_stage stage)
{
    Names *names = ARENA_NEW(&result->arena, Names);
    Unit *unit = ARENA_NEW(&result->arena, Unit);
    Checker *checker = ARENA_NEW(&result->arena, Checker);
    names->arena = unit->arena = &result->arena;
    unit->language = new_language(result, stage);
    types_init(&unit->types, unit->arena);
    checker_init(checker, names, unit, check_options(result));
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
    program->options[stage] = link_options(result, stage);
    link_check_interface(checker->unit, program->options[stage]);
}

/* Returns how many stages there are, and puts them in `units` in the order that they run. */
static uint32_t link(demi_result *result, const Program *program, Unit **units)
{
    uint32_t count = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (program->units[stage])
            units[count++] = program->units[stage];
    if (count > 1)
        link_check_stages(units, count, result->options->settings[DEMI_MATCH_INPUTS]);
    for (uint32_t i = 0; i < count; i++)
        link_unit(units[i], program->options[units[i]->language->stage]);
    if (result->diagnostics.error_count)
        result->status = DEMI_LINK_ERROR;
    return count;
}

static void generate(demi_result *result, Unit *unit)
{
    const uint32_t *settings = result->options->settings;
    Builder builder;
    spirv_init(&builder, &result->diagnostics, settings[DEMI_SPIRV_MINOR]);
    builder.omits_names = settings[DEMI_OMIT_NAMES];
    LowerOptions options = {.entry_point = options_text(result->options, TEXT_ENTRY_POINT, "main"),
                            .widens_halves = settings[DEMI_WIDEN_HALVES],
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

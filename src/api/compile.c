/* The pipeline. */
#include "api/result.h"
#include "check/checker.h"
#include "link/link.h"
#include "lower/lower.h"
#include "parse/parse.h"

typedef struct {
    demi_stage stage;
    SourceText source;
} Job;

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

static Preprocessor *open_source(demi_result *result, Names *names, Language *language, const SourceText *source,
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
    return preprocessor_open(names, &result->sources, language, &options, source, listing);
}

static void preprocess(demi_result *result, const void *input)
{
    const Job *job = input;
    Names names = {.arena = &result->arena};
    preprocessor_list(open_source(result, &names, new_language(result, job->stage), &job->source, &result->listing));
    text_string(&result->listing);
}

static Unit *check(demi_result *result, Names *names, const Job *job)
{
    Unit *unit = ARENA_NEW(&result->arena, Unit);
    unit->arena = &result->arena;
    unit->language = new_language(result, job->stage);
    types_init(&unit->types, unit->arena);
    Preprocessor *preprocessor = open_source(result, names, unit->language, &job->source, NULL);
    Checker checker;
    checker_init(&checker, names, unit);
    parse_unit(&checker, preprocessor);
    return unit;
}

static void link(demi_result *result, Unit *unit)
{
    const uint32_t *settings = result->options->settings;
    LinkOptions options = {.entry_point = options_text(result->options, TEXT_SOURCE_ENTRY_POINT, "main"),
                           .maps_bindings = settings[DEMI_MAP_BINDINGS],
                           .maps_locations = settings[DEMI_MAP_LOCATIONS],
                           .keeps_uncalled = settings[DEMI_KEEP_UNCALLED],
                           .widens_halves = settings[DEMI_WIDEN_HALVES]};
    link_check_interface(unit, &options);
    if (result->diagnostics.error_count || unit->language->client == CLIENTS_CHECKER)
        return;
    link_unit(unit, &options);
    if (result->diagnostics.error_count)
        result->status = DEMI_LINK_ERROR;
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
    result->words = spirv_finish(&builder);
    if (result->diagnostics.error_count == 0)
        result_add_requirements(result, &builder.requirements);
}

static void compile(demi_result *result, const void *input)
{
    Names names = {.arena = &result->arena};
    Unit *unit = check(result, &names, input);
    link(result, unit);
    if (result->diagnostics.error_count == 0 && unit->language->client != CLIENTS_CHECKER)
        generate(result, unit);
}

demi_result *demi_compile(const demi_options *options, demi_stage stage, const char *name, const char *text,
                          size_t size)
{
    return result_run(options, compile, &(Job){stage, {name, text, size}});
}

demi_result *demi_preprocess(const demi_options *options, demi_stage stage, const char *name, const char *text,
                             size_t size)
{
    return result_run(options, preprocess, &(Job){stage, {name, text, size}});
}

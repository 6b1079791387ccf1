/* The pipeline: each stage's sources are preprocessed, parsed and checked into a unit, the units are linked, and each
 * is lowered to a module and optimised. Start reading at compile(). */
#include "api/phase_options.h"
#include "api/result.h"
#include "check/unit/unit.h"
#include "dialect/dialect.h"
#include "lower/lower.h"
#include "opt/opt.h"
#include "parse/parse.h"
#include "tree/dump.h"

typedef struct {
    const demi_input *inputs;
    size_t count;
    bool always_links; /* even if no module is to be made */
} Request;

/* Both arrays are indexed by stage, and hold null for a stage that has no source. */
typedef struct {
    Unit *units[STAGE_COUNT];
    const LinkOptions *options[STAGE_COUNT];
} Program;

/* One of the CLIENTS_ bits, which gates are tested against. */
static uint8_t client_of(const demi_options *options)
{
    if (options->settings[DEMI_CLIENT] == DEMI_CLIENT_NONE)
        return CLIENTS_CHECKER;
    if (options->settings[DEMI_CLIENT] == DEMI_CLIENT_OPENGL)
        return CLIENTS_GL_SPIRV;
    return options->settings[DEMI_RELAXED_VULKAN] ? CLIENTS_RELAXED : CLIENTS_STRICT;
}

static bool makes_modules(const demi_result *result)
{
    return result->options->settings[DEMI_CLIENT] != DEMI_CLIENT_NONE;
}

static bool has_errors(const demi_result *result)
{
    return result->diagnostics.error_count != 0;
}

static Language *new_language(demi_result *result, demi_stage stage)
{
    if ((unsigned)stage >= STAGE_COUNT)
        report_fatal(&result->diagnostics, 0, "%d is not a stage", (int)stage);

    Language *language = ARENA_NEW(&result->arena, Language);
    language->diagnostics = &result->diagnostics;
    language->stage = (Stage)stage;
    language->spirv = result->options->settings[DEMI_SPIRV_MINOR];
    language->client = client_of(result->options);
    return language;
}

/* The options' definitions and preamble lines as one text, or null if there are none. */
static const char *join_preamble(demi_result *result)
{
    Text preamble = {.arena = &result->arena};
    for (const OptionText *text = result->options->texts; text; text = text->next)
        if (text->kind == TEXT_PREAMBLE)
            text_add(&preamble, text->text);
    return preamble.bytes.count ? text_string(&preamble) : NULL;
}

static Preprocessor *open_source(demi_result *result, Names *names, Language *language, const demi_source *source,
                                 Text *listing)
{
    const uint32_t *settings = result->options->settings;
    PreprocessorOptions options = {.include = result_include,
                                   .identify = result_identify,
                                   .include_context = result,
                                   .preamble = join_preamble(result),
                                   .has_implicit_includes = settings[DEMI_IMPLICIT_INCLUDES],
                                   .default_version = settings[DEMI_DEFAULT_VERSION],
                                   .forced_version = settings[DEMI_FORCED_VERSION]};

    const char *name = source->name ? source->name : UNNAMED_SOURCE;
    SourceText text = {.name = name, .text = source->text ? source->text : "", .size = source->size};
    return preprocessor_open(names, &result->sources, language, &options, &text, listing);
}

static void preprocess(demi_result *result, const void *input)
{
    const demi_input *request = input;
    Names names = {.arena = &result->arena};
    Language *language = new_language(result, request->stage);

    preprocessor_list(open_source(result, &names, language, &request->source, &result->listing));

    /* This terminates the text, so that demi_result_text gives a string even if it is empty. */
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
static void check(demi_result *result, Program *program, const Request *request, demi_stage stage)
{
    Checker *checker = new_checker(result, stage);
    if (result->options->settings[DEMI_INDEX] && request->count == 1) {
        checker->language->index = arena_copy(&result->arena, &(Index){.arena = &result->arena}, sizeof(Index));
        result->indexed_unit = checker->unit;
    }

    for (size_t i = 0, count = 0; i < request->count; i++) {
        if (request->inputs[i].stage != stage)
            continue;
        if (count++)
            checker_forget_source(checker);

        Preprocessor *source = open_source(result, checker->names, checker->language, &request->inputs[i].source, NULL);
        parse_source(checker, source, &result->sources);
    }
    checker_finish(checker);

    program->units[stage] = checker->unit;
    program->options[stage] = options_for_linking(&result->arena, result->options, stage);
    link_check_interface(checker->unit, program->options[stage]);

    if (result->options->settings[DEMI_DUMP_TREE] && !has_errors(result))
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

    /* Stages are compared only if they compiled, since a wrong declaration would be reported again as a mismatch. */
    bool is_sound = !has_errors(result);
    if (count > 1 && is_sound)
        link_stages(units, count, (StageRules){settings[DEMI_MATCH_INPUTS], settings[DEMI_DROP_UNREAD_OUTPUTS]});
    for (uint32_t i = 0; i < count; i++)
        link_check_unit(units[i], program->options[units[i]->language->stage]);
    if (is_sound && has_errors(result))
        result->status = DEMI_LINK_ERROR;

    for (uint32_t i = 0; makes_modules(result) && i < count; i++) {
        const LinkOptions *options = program->options[units[i]->language->stage];
        link_check_target(units[i], options);
        if (!has_errors(result))
            link_complete_unit(units[i], options);
    }

    if (!has_errors(result) && settings[DEMI_LIST_INTERFACE])
        link_list_interface(&result->listing, units, count, settings[DEMI_LIST_INTERFACE]);
    return count;
}

static Words optimize(demi_result *result, Builder *builder, Words words)
{
    const uint32_t *settings = result->options->settings;
    OptGoal goal = settings[DEMI_OPTIMIZE] == DEMI_OPTIMIZE_SIZE ? OPT_SIZE : OPT_SPEED;
    Words optimized = opt_module(&result->arena, words, (OptOptions){goal, settings[DEMI_PRESERVE_BINDINGS]});

    /* The requirements must describe the final words. */
    spirv_keep_declared(builder, optimized);
    return optimized;
}

/* Returns the module that reflection is to describe, or no words if that is the final one. */
static Words rewrite_halves(demi_result *result, Builder *builder)
{
    const uint32_t *settings = result->options->settings;
    HalfOptions options = options_for_halves(result->options, &result->sources);
    if (settings[DEMI_MEDIUMP_HALVES])
        halves_from_mediump(builder, &options);
    if (builder->narrowings.count || options.check != CHECK_NOTHING)
        halves_round_and_check(builder, &options);
    if (!settings[DEMI_PACK_HALVES])
        return (Words){0};

    Words unpacked = settings[DEMI_REFLECT] ? spirv_snapshot(builder) : (Words){0};
    halves_pack(builder, &options);
    return unpacked;
}

/* Makes a linked unit's module, and adds it to the result. */
static void generate(demi_result *result, Unit *unit)
{
    const uint32_t *settings = result->options->settings;
    Builder builder;
    spirv_init(&builder, &result->diagnostics, settings[DEMI_SPIRV_MINOR]);
    builder.omits_names = settings[DEMI_OMIT_NAMES];

    LowerOptions options =
        options_for_lowering(&result->arena, result->options, (demi_stage)unit->language->stage, &result->sources);
    lower_unit(&builder, unit, &options);
    spirv_end_debug(&builder);
    if (has_errors(result))
        return;

    Words reflected = rewrite_halves(result, &builder);
    Words words = spirv_finish(&builder);
    if (has_errors(result))
        return;

    if (settings[DEMI_OPTIMIZE] != DEMI_OPTIMIZE_NOTHING && !builder.has_unchecked_code)
        words = optimize(result, &builder, words);

    result_add_requirements(result, &builder.requirements);
    result_add_module(result, words, reflected, &builder);
}

static void check_each_stage(demi_result *result, Program *program, const Request *request)
{
    uint32_t merge_errors = 0;
    for (size_t i = 0; i < request->count; i++) {
        demi_stage stage = request->inputs[i].stage;
        bool is_checked = (unsigned)stage < STAGE_COUNT && program->units[stage];
        if (is_checked)
            continue;

        check(result, program, request, stage);
        merge_errors += program->units[stage]->merge_errors;
    }

    /* The checker finds where the sources of one stage disagree, but to the user that is a failure to link. */
    if (merge_errors && merge_errors == result->diagnostics.error_count)
        result->status = DEMI_LINK_ERROR;
}

static void compile(demi_result *result, const void *input)
{
    const Request *request = input;
    Program program = {0};
    check_each_stage(result, &program, request);

    /* With a target, linking goes ahead even after errors, so that one run reports the target's errors too. */
    if (!makes_modules(result) && (has_errors(result) || !request->always_links))
        return;

    Unit *units[STAGE_COUNT];
    uint32_t count = link(result, &program, units);
    if (!makes_modules(result))
        return;

    for (uint32_t i = 0; i < count && !has_errors(result); i++)
        generate(result, units[i]);
}

demi_result *demi_compile(const demi_options *options, demi_stage stage, const char *name, const char *text,
                          size_t size)
{
    demi_input input = {stage, {name, text, size}};
    return result_run(options, compile, &(Request){.inputs = &input, .count = 1});
}

typedef struct {
    demi_input input; /* without its text */
    const char *const *texts;
    const size_t *sizes;
    size_t count;
} Pieces;

static void compile_pieces(demi_result *result, const void *input)
{
    const Pieces *pieces = input;
    Text text = {.arena = &result->arena};
    for (size_t i = 0; i < pieces->count; i++) {
        size_t size = pieces->sizes ? pieces->sizes[i] : strlen(pieces->texts[i]);
        enforce_limit(&result->diagnostics, 0, (uint64_t)text.bytes.count + size, LIMIT_SOURCE_BYTES,
                      "bytes of source");
        text_add_bytes(&text, pieces->texts[i], size);
    }

    demi_input whole = pieces->input;
    whole.source.text = text_string(&text);
    whole.source.size = text.bytes.count;
    compile(result, &(Request){.inputs = &whole, .count = 1});
}

demi_result *demi_compile_strings(const demi_options *options, demi_stage stage, const char *name,
                                  const char *const *texts, const size_t *sizes, size_t count)
{
    return result_run(options, compile_pieces, &(Pieces){{stage, {.name = name}}, texts, sizes, count});
}

demi_result *demi_link(const demi_options *options, const demi_input *inputs, size_t count)
{
    return result_run(options, compile, &(Request){.inputs = inputs, .count = count, .always_links = true});
}

demi_result *demi_preprocess(const demi_options *options, demi_stage stage, const char *name, const char *text,
                             size_t size)
{
    return result_run(options, preprocess, &(demi_input){stage, {name, text, size}});
}

typedef struct {
    const char *name, *preprocessed;
    demi_stage *stage;
} StageSearch;

static void find_stage(demi_result *result, const void *input)
{
    const StageSearch *search = input;
    dialect_find_stage(&result->diagnostics, search->name, search->preprocessed, search->stage);
}

/* The pragma may lie under an #if or in an included file, so it is sought in the preprocessed text. */
demi_result *demi_find_stage(const demi_options *options, const char *name, const char *text, size_t size,
                             demi_stage *stage)
{
    demi_result *preprocessed = demi_preprocess(options, DEMI_STAGE_VERTEX, name, text, size);
    if (demi_result_status(preprocessed) != DEMI_OK && *stage == DEMI_STAGE_UNKNOWN)
        *stage = DEMI_STAGE_VERTEX;

    StageSearch search = {name ? name : UNNAMED_SOURCE, demi_result_text(preprocessed, NULL), stage};
    demi_result *result = result_run(options, find_stage, &search);
    demi_result_free(preprocessed);
    return result;
}

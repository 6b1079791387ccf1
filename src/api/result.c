/* The life of a result: running the work that fills it, turning its diagnostics into the public ones, and reading it.
 */
#include "api/result.h"

#include "preprocess/scanner.h"
#include "spirv/inspect/reflect.h"
#include "tree/type.h"

enum { MOST_TRAIL_NOTES = 8 };

/* A result is never null, so this one stands in when there is no memory for another. */
static const demi_diagnostic out_of_memory_message = {.severity = DEMI_ERROR,
                                                      .message = "out of memory, or past the memory limit"};
static const demi_result out_of_memory = {.status = DEMI_OUT_OF_MEMORY};

/* An editor shows a file as it lies, so with an index #line moves no message. */
static Position reported_position(demi_result *result, Location at)
{
    Position position = source_position(&result->sources, at);
    if (result->indexed_unit && position.file) {
        position.name = position.file->name;
        position.line = position.file_line;
    }
    return position;
}

demi_position result_position(demi_result *result, Location at)
{
    Position position = reported_position(result, at);
    if (!position.file)
        return (demi_position){0};

    uint32_t start = MIN(position.column - 1, position.line_length);
    return (demi_position){
        .file = position.name,
        .line = position.line,
        .column = position.column,
        .line_text = position.line_text,
        .line_length = position.line_length,
        .length = scanner_token_length(&result->arena, position.line_text + start, position.line_length - start)};
}

/* The range of a message at `position`. It is that of the token alone, unless `range` surrounds it in the same file. */
static demi_range public_range(demi_result *result, const demi_position *position, Location at, SourceRange range)
{
    Sources *sources = &result->sources;
    demi_range found = {position->line, position->column, position->line, position->column + position->length};
    const SourceFile *file = source_position(sources, at).file;
    if (!range.first || !file)
        return found;

    Location place = source_outermost_use(sources, at);
    Location first = source_outermost_use(sources, range.first), last = source_outermost_use(sources, range.last);

    if (first >= file->start && first < place) {
        Position start = reported_position(result, first);
        found.line = start.line;
        found.column = start.column;
    }

    if (last > place && last <= file->start + file->size) {
        demi_position end = result_position(result, last);
        found.end_line = end.line;
        found.end_column = end.column + end.length;
    }
    return found;
}

void result_add_module(demi_result *result, Words words, Words reflected, const Builder *builder)
{
    demi_module module = {spirv_stage(words), words.items, words.count, NULL};
    if (result->options->settings[DEMI_REFLECT]) {
        SpirvModule parts = spirv_module_read(&result->arena, words);
        SpirvModule described = reflected.count ? spirv_module_read(&result->arena, reflected) : parts;
        demi_reflection *reflection = spirv_reflect(&result->diagnostics, &described);
        result_add_device_needs(result, reflection, &parts, module.stage, builder);
        module.reflection = reflection;
    }
    VECTOR_PUSH(&result->arena, result->modules, module);
}

static void publish(demi_result *result, const Diagnostic *diagnostic)
{
    demi_diagnostic published = {.severity = (demi_severity)diagnostic->severity,
                                 .message = diagnostic->message,
                                 .warning = warning_name(diagnostic->warning),
                                 .extensions = diagnostic->extensions,
                                 .position = result_position(result, diagnostic->at)};

    /* What a macro yields cannot be replaced where the macro is used. */
    if (!source_expansion(&result->sources, diagnostic->at))
        published.replacement = diagnostic->replacement;

    /* A replacement is for the token alone. */
    SourceRange range = published.replacement ? (SourceRange){0} : diagnostic->range;
    published.range = public_range(result, &published.position, diagnostic->at, range);
    VECTOR_PUSH(&result->arena, result->messages, published);
}

static void publish_note(demi_result *result, Location at, const char *message)
{
    publish(result, &(Diagnostic){.severity = SEVERITY_NOTE, .warning = WARNING_COUNT, .at = at, .message = message});
}

/* Adds notes for the macros and inclusions that lead to a place, innermost first. */
static void publish_trail(demi_result *result, Location at)
{
    Sources *sources = &result->sources;
    for (unsigned count = 0; count < MOST_TRAIL_NOTES; count++) {
        const Expansion *expansion = source_expansion(sources, at);
        if (!expansion)
            break;

        Text note = {.arena = &result->arena};
        text_format(&note, "in the expansion of macro '%N'", expansion->macro);
        publish_note(result, expansion_origin(expansion, at), text_string(&note));
        at = expansion->parent;
    }

    for (unsigned count = 0; count < MOST_TRAIL_NOTES && at; count++) {
        at = source_position(sources, at).file->included_at;
        if (at)
            publish_note(result, at, "in the file included here");
    }
}

static void publish_diagnostics(demi_result *result)
{
    for (uint32_t i = 0; i < result->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = &result->diagnostics.list.items[i];
        publish(result, diagnostic);
        if (diagnostic->severity != SEVERITY_NOTE)
            publish_trail(result, diagnostic->at);
    }
}

/* After an error there are no modules, not even those of the stages that were finished before it. */
static void settle_status(demi_result *result)
{
    if (result->diagnostics.error_count == 0)
        return;

    if (result->status == DEMI_OK)
        result->status = DEMI_COMPILE_ERROR;
    result->modules.count = 0;
}

/* The result lies in its own arena. Returns null if there is no memory even for that. */
static demi_result *result_new(const demi_options *options)
{
    jmp_buf escape;
    Arena arena = {.allocator = options->allocator, .escape = &escape};
    if (setjmp(escape))
        return NULL;

    demi_result *result = ARENA_NEW(&arena, demi_result);
    result->arena = arena;
    result->options = options;

    result->sources.arena = &result->arena;
    result->listing.arena = &result->arena;
    result->file_text.arena = &result->arena;
    result->dependency_names.arena = &result->arena;
    result->diagnostics = (Diagnostics){.arena = &result->arena,
                                        .spell_type = type_spell,
                                        .enabled_warnings = options->settings[DEMI_NO_WARNINGS] ? 0 : options->warnings,
                                        .warnings_are_errors = options->settings[DEMI_WARNINGS_AS_ERRORS]};
    return result;
}

/* Returns false if memory runs out, whether in the work or while its diagnostics are published. */
static bool run_guarded(demi_result *result, ResultWork *work, const void *input)
{
    jmp_buf escape;
    result->arena.escape = &escape;
    switch (setjmp(escape)) {
    case 0:
        work(result, input);
        break;
    case ESCAPE_OUT_OF_MEMORY:
        result->arena.escape = NULL;
        return false;
    default:
        /* A fatal error has ended the work, and is among the diagnostics. */
        break;
    }

    publish_diagnostics(result);
    result_publish_index(result);
    settle_status(result);
    result->arena.escape = NULL;
    return true;
}

demi_result *result_run(const demi_options *options, ResultWork *work, const void *input)
{
    demi_options defaults = options_default();
    demi_result *result = result_new(options ? options : &defaults);
    if (!result)
        return (demi_result *)&out_of_memory;

    bool has_memory = run_guarded(result, work, input);
    if (result->open_file)
        (void)fclose(result->open_file);
    if (has_memory)
        return result;

    demi_result_free(result);
    return (demi_result *)&out_of_memory;
}

void demi_result_free(demi_result *result)
{
    if (result && result != &out_of_memory)
        arena_release(&result->arena);
}

demi_status demi_result_status(const demi_result *result)
{
    return result->status;
}

const uint32_t *demi_result_words(const demi_result *result, size_t *count)
{
    const demi_module *module = demi_result_module(result, 0);
    *count = module ? module->word_count : 0;
    return module ? module->words : NULL;
}

const demi_module *demi_result_module(const demi_result *result, size_t index)
{
    return index < result->modules.count ? &result->modules.items[index] : NULL;
}

const char *demi_result_text(const demi_result *result, size_t *size)
{
    bool has_text = result->status == DEMI_OK;
    if (size)
        *size = has_text ? result->listing.bytes.count : 0;
    return has_text ? result->listing.bytes.items : NULL;
}

const demi_diagnostic *demi_result_diagnostic(const demi_result *result, size_t index)
{
    if (result == &out_of_memory)
        return index == 0 ? &out_of_memory_message : NULL;
    return index < result->messages.count ? &result->messages.items[index] : NULL;
}

const char *demi_result_dependency(const demi_result *result, size_t index)
{
    return index < result->dependencies.count ? result->dependencies.items[index] : NULL;
}

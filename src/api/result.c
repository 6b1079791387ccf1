#include "api/result.h"

#include "spirv/reflect.h"
#include "tree/type.h"

#include <ctype.h>

enum { MOST_TRAIL_NOTES = 8 };

static const demi_diagnostic out_of_memory_message = {.severity = DEMI_ERROR,
                                                      .message = "out of memory, or past the memory limit"};
static const demi_result out_of_memory = {.status = DEMI_OUT_OF_MEMORY};

static uint32_t token_length(const char *text, uint32_t room)
{
    bool is_word = room && (isalnum((unsigned char)*text) || *text == '_');
    uint32_t length = 1;
    while (is_word && length < room &&
           (isalnum((unsigned char)text[length]) || text[length] == '_' ||
            (text[length] == '.' && isdigit((unsigned char)*text))))
        length++;
    return length;
}

demi_position result_position(demi_result *result, Location at)
{
    Position position = source_position(&result->sources, at);
    if (!position.file)
        return (demi_position){0};
    uint32_t start = MIN(position.column - 1, position.line_length);
    return (demi_position){
        position.name,        position.line,
        position.column,      position.line_text,
        position.line_length, token_length(position.line_text + start, position.line_length - start)};
}

void result_add_module(demi_result *result, Words words)
{
    demi_module module = {spirv_stage(words), words.items, words.count, NULL};
    if (result->options->settings[DEMI_REFLECT])
        module.reflection = spirv_reflect(&result->diagnostics, words);
    VECTOR_PUSH(&result->arena, result->modules, module);
}

static void publish(demi_result *result, demi_severity severity, Location at, const char *message, const char *warning)
{
    demi_diagnostic diagnostic = {severity, message, warning, result_position(result, at)};
    VECTOR_PUSH(&result->arena, result->messages, diagnostic);
}

/* The macros and inclusions that lead to a place, innermost first. */
static void publish_trail(demi_result *result, Location at)
{
    Sources *sources = &result->sources;
    const Expansion *expansion;
    for (unsigned count = 0; count < MOST_TRAIL_NOTES && (expansion = source_expansion(sources, at)); count++) {
        Text note = {.arena = &result->arena};
        text_format(&note, "in the expansion of macro '%N'", expansion->macro);
        publish(result, DEMI_NOTE, expansion_origin(expansion, at), text_string(&note), NULL);
        at = expansion->parent;
    }
    for (unsigned count = 0; count < MOST_TRAIL_NOTES && at; count++)
        if ((at = source_position(sources, at).file->included_at))
            publish(result, DEMI_NOTE, at, "in the file included here", NULL);
}

static void publish_diagnostics(demi_result *result)
{
    for (uint32_t i = 0; i < result->diagnostics.list.count; i++) {
        const Diagnostic *diagnostic = &result->diagnostics.list.items[i];
        publish(result, (demi_severity)diagnostic->severity, diagnostic->at, diagnostic->message,
                warning_name(diagnostic->warning));
        if (diagnostic->severity != SEVERITY_NOTE)
            publish_trail(result, diagnostic->at);
    }
    if (result->diagnostics.error_count == 0)
        return;
    result->status = result->status == DEMI_OK ? DEMI_COMPILE_ERROR : result->status;
    result->modules.count = 0;
}

static demi_result *result_new(const demi_options *options)
{
    jmp_buf escape;
    Arena arena = {.allocator = options->allocator, .escape = &escape};
    if (setjmp(escape))
        return NULL;
    demi_result *result = ARENA_NEW(&arena, demi_result);
    result->arena = arena;
    result->options = options;
    result->sources.arena = result->listing.arena = result->file_text.arena = result->dependency_names.arena =
        &result->arena;
    result->diagnostics = (Diagnostics){.arena = &result->arena,
                                        .spell_type = type_spell,
                                        .enabled_warnings = options->settings[DEMI_NO_WARNINGS] ? 0 : options->warnings,
                                        .warnings_are_errors = options->settings[DEMI_WARNINGS_AS_ERRORS]};
    return result;
}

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
        break;
    }
    publish_diagnostics(result);
    result->arena.escape = NULL;
    return true;
}

demi_result *result_run(const demi_options *options, ResultWork *work, const void *input)
{
    demi_result *result = result_new(options);
    bool has_memory = result && run_guarded(result, work, input);
    if (result && result->open_file)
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
    if (size)
        *size = result->status == DEMI_OK ? result->listing.bytes.count : 0;
    return result->status == DEMI_OK ? result->listing.bytes.items : NULL;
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

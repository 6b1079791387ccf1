/* Messages are formatted as they are reported, so their arguments need not last. */
#include "base/diagnostics.h"

#include "base/limits.h"

static const struct {
    char name[24];
    bool is_default;
} warnings[] = {
#define X(id, name, is_default) {name, is_default},
    WARNINGS(X)
#undef X
};

uint32_t warnings_by_default(void)
{
    uint32_t mask = 0;
    for (unsigned i = 0; i < WARNING_COUNT; i++)
        if (warnings[i].is_default)
            mask |= 1U << i;
    return mask;
}

const char *warning_name(Warning warning)
{
    return warning < WARNING_COUNT ? warnings[warning].name : NULL;
}

static void add(Diagnostics *diagnostics, Diagnostic diagnostic, const char *pattern, va_list arguments)
{
    Text text = {.arena = diagnostics->arena};
    text_format_list(&text, diagnostics->spell_type, pattern, arguments);
    diagnostic.message = text_string(&text);
    VECTOR_PUSH(diagnostics->arena, diagnostics->list, diagnostic);

    if (diagnostic.severity == SEVERITY_ERROR)
        diagnostics->error_count++;
    if (diagnostic.severity == SEVERITY_WARNING)
        diagnostics->warning_count++;
    diagnostics->was_dropped = false;
}

static Diagnostic error_at(Location at)
{
    return (Diagnostic){.severity = SEVERITY_ERROR, .warning = WARNING_COUNT, .at = at};
}

void report_error_list(Diagnostics *diagnostics, Location at, const char *pattern, va_list arguments)
{
    enforce_limit(diagnostics, at, diagnostics->error_count + 1, LIMIT_MESSAGES, "errors");
    add(diagnostics, error_at(at), pattern, arguments);
}

void report_error(Diagnostics *diagnostics, Location at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report_error_list(diagnostics, at, pattern, arguments);
    va_end(arguments);
}

void report_warning(Diagnostics *diagnostics, Warning warning, Location at, const char *pattern, ...)
{
    Severity severity = diagnostics->warnings_are_errors ? SEVERITY_ERROR : SEVERITY_WARNING;
    uint32_t count_so_far = severity == SEVERITY_ERROR ? diagnostics->error_count : diagnostics->warning_count;
    bool is_enabled = diagnostics->enabled_warnings >> warning & 1;
    if (!is_enabled || count_so_far >= LIMIT_MESSAGES) {
        diagnostics->was_dropped = true;
        return;
    }

    va_list arguments;
    va_start(arguments, pattern);
    add(diagnostics, (Diagnostic){.severity = severity, .warning = warning, .at = at}, pattern, arguments);
    va_end(arguments);
}

void report_note(Diagnostics *diagnostics, Location at, const char *pattern, ...)
{
    if (diagnostics->was_dropped)
        return;

    va_list arguments;
    va_start(arguments, pattern);
    add(diagnostics, (Diagnostic){.severity = SEVERITY_NOTE, .warning = WARNING_COUNT, .at = at}, pattern, arguments);
    va_end(arguments);
}

void report_fix(Diagnostics *diagnostics, const char *replacement)
{
    if (diagnostics->was_dropped)
        return;

    Diagnostic *last = &VECTOR_LAST(diagnostics->list);
    last->replacement = replacement;
    last->range = (SourceRange){last->at, last->at};
}

void report_fatal(Diagnostics *diagnostics, Location at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add(diagnostics, error_at(at), pattern, arguments);
    va_end(arguments);

    arena_escape(diagnostics->arena, ESCAPE_FATAL_ERROR);
}

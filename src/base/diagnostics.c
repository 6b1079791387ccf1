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
        mask |= (uint32_t)warnings[i].is_default << i;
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
    diagnostics->error_count += diagnostic.severity == SEVERITY_ERROR;
    diagnostics->warning_count += diagnostic.severity == SEVERITY_WARNING;
    diagnostics->was_dropped = false;
}

void report_error_list(Diagnostics *diagnostics, Location at, const char *pattern, va_list arguments)
{
    enforce_limit(diagnostics, at, diagnostics->error_count + 1, LIMIT_MESSAGES, "errors");
    add(diagnostics, (Diagnostic){SEVERITY_ERROR, WARNING_COUNT, at, NULL}, pattern, arguments);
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
    uint32_t kept = diagnostics->warnings_are_errors ? diagnostics->error_count : diagnostics->warning_count;
    diagnostics->was_dropped = !(diagnostics->enabled_warnings >> warning & 1) || kept >= LIMIT_MESSAGES;
    if (diagnostics->was_dropped)
        return;
    Severity severity = diagnostics->warnings_are_errors ? SEVERITY_ERROR : SEVERITY_WARNING;
    va_list arguments;
    va_start(arguments, pattern);
    add(diagnostics, (Diagnostic){severity, warning, at, NULL}, pattern, arguments);
    va_end(arguments);
}

void report_note(Diagnostics *diagnostics, Location at, const char *pattern, ...)
{
    if (diagnostics->was_dropped)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    add(diagnostics, (Diagnostic){SEVERITY_NOTE, WARNING_COUNT, at, NULL}, pattern, arguments);
    va_end(arguments);
}

void report_fatal(Diagnostics *diagnostics, Location at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add(diagnostics, (Diagnostic){SEVERITY_ERROR, WARNING_COUNT, at, NULL}, pattern, arguments);
    va_end(arguments);
    arena_escape(diagnostics->arena, ESCAPE_FATAL_ERROR);
}

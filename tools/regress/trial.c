/* A trial's findings. */
#include "regress/trial.h"

#include <assert.h>

void trial_add(Trial *trial, Severity severity, const char *check, const char *pattern, ...)
{
    Text text = {.arena = &trial->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(&text, pattern, arguments);
    va_end(arguments);

    Finding finding = {.severity = severity, .check = check, .text = text_string(&text)};
    VECTOR_PUSH(&trial->arena, trial->findings, finding);
}

void trial_add_detail(Trial *trial, const char *detail)
{
    assert(trial->findings.count > 0);
    VECTOR_LAST(trial->findings).detail = arena_duplicate(&trial->arena, detail);
}

size_t trial_count(const Trial *trial, Severity severity)
{
    size_t count = 0;
    for (size_t i = 0; i < trial->findings.count; i++)
        if (trial->findings.items[i].severity == severity)
            count++;
    return count;
}

void finding_add_line(Text *text, const Finding *finding)
{
    text_printf(text, "  %s: %s", finding->check, finding->text);
    if (finding->detail)
        text_printf(text, ": %s", finding->detail);
    text_add(text, "\n");
}

/* What is found in a job, and the program's own complaints. */
#include "regress/regress.h"

Finding *trial_add(Trial *trial, Severity severity, const char *check, const char *pattern, ...)
{
    String text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    string_format_list(&text, pattern, arguments);
    va_end(arguments);
    LIST_ADD(&trial->pool, trial->findings, (Finding){severity, check, string_finish(&text, &trial->pool), NULL});
    return &trial->findings.items[trial->findings.count - 1];
}

size_t trial_count(const Trial *trial, Severity severity)
{
    size_t count = 0;
    for (size_t i = 0; i < trial->findings.count; i++)
        count += trial->findings.items[i].severity == severity;
    return count;
}

void finding_add_line(String *text, const Finding *finding)
{
    string_format(text, "  %s: %s%s%s\n", finding->check, finding->text, finding->detail ? ": " : "",
                  finding->detail ? finding->detail : "");
}

bool complain(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("demi-regress: error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    return false;
}

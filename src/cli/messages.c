/* Messages, in the form that editors know from gcc. */
#include "cli/command.h"

#include <stdarg.h>

enum { WIDEST_EXCERPT = 200 };

bool complain(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("demi: error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

/* Of a long line, only the part around the column. */
static void print_excerpt(const demi_position *position)
{
    uint32_t column = position->column - 1 < position->line_length ? position->column - 1 : position->line_length;
    uint32_t start =
        column > WIDEST_EXCERPT / 2 && position->line_length > WIDEST_EXCERPT ? column - WIDEST_EXCERPT / 2 : 0;
    uint32_t end = position->line_length - start > WIDEST_EXCERPT ? start + WIDEST_EXCERPT : position->line_length;
    fprintf(stderr, "%5u | ", position->line);
    for (uint32_t i = start; i < end; i++) {
        unsigned char byte = (unsigned char)position->line_text[i];
        fputc(byte < ' ' && byte != '\t' ? ' ' : byte, stderr);
    }
    fputs("\n      | ", stderr);
    for (uint32_t i = start; i < column; i++)
        if ((position->line_text[i] & 0xC0) != 0x80)
            fputc(position->line_text[i] == '\t' ? '\t' : ' ', stderr);
    for (uint32_t i = 0; i == 0 || (i < position->length && column + i < end); i++)
        fputc(i ? '~' : '^', stderr);
    fputc('\n', stderr);
}

void print_diagnostics(const demi_result *result)
{
    static const char severities[][8] = {[DEMI_ERROR] = "error", [DEMI_WARNING] = "warning", [DEMI_NOTE] = "note"};
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++) {
        const demi_position *position = &diagnostic->position;
        if (position->file)
            fprintf(stderr, "%s:%u:%u: ", position->file, position->line, position->column);
        else
            fputs(diagnostic->severity == DEMI_NOTE ? "      " : "demi: ", stderr);
        fprintf(stderr, "%s: %s", severities[diagnostic->severity], diagnostic->message);
        if (diagnostic->warning)
            fprintf(stderr, " [-W%s]", diagnostic->warning);
        fputc('\n', stderr);
        if (position->file)
            print_excerpt(position);
    }
}

bool print_requirements(const demi_result *result, const char *path)
{
    static const char verdicts[][32] = {
        [DEMI_NEEDLESS] = ": declared but not needed", [DEMI_UNDECLARED] = ": needed but not declared"};
    const demi_requirement *requirement;
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++) {
        if (requirement->position.file)
            printf("%s:%u: ", requirement->position.file, requirement->position.line);
        else
            printf("%s: ", path);
        printf("%s %s", requirement->is_extension ? "extension" : "capability", requirement->name);
        if (requirement->vulkan)
            printf(" (%s)", requirement->vulkan);
        puts(verdicts[requirement->need]);
    }
    return fflush(stdout) == 0 || complain("cannot write the standard output");
}

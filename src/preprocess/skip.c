/* Comments and inactive #if groups may hold any bytes, and are most of many files, so they are passed over with the C
 * library's searches and never become tokens. */
#include "preprocess/scanner.h"

static char *end_of(const Scanner *scanner)
{
    return scanner->file->text + scanner->file->size;
}

char *skip_line_comment(const Scanner *scanner, char *at)
{
    char *newline = memchr(at, '\n', (size_t)(end_of(scanner) - at));
    return newline ? newline : end_of(scanner);
}

char *skip_block_comment(const Scanner *scanner, char *opener)
{
    char *end = end_of(scanner);
    for (char *at = opener + 2; (at = memchr(at, '/', (size_t)(end - at))); at++)
        if (at[-1] == '*' && at > opener + 2)
            return at + 1;
    report_fatal(scanner->diagnostics, scanner->file->start + (uint32_t)(opener - scanner->file->text),
                 "this comment is never closed");
}

static char *skip_string(char *quote)
{
    char *stop = quote + 1 + strcspn(quote + 1, "\"\n");
    return *stop == '"' ? stop + 1 : quote + 1;
}

static char *find_line_end(const Scanner *scanner, char *at)
{
    for (;;) {
        at += strcspn(at, "\n/\"");
        if (*at == '\n' || at == end_of(scanner))
            return at;
        if (at[0] == '/' && at[1] == '/')
            return skip_line_comment(scanner, at);
        if (at[0] == '/' && at[1] == '*')
            at = skip_block_comment(scanner, at);
        else
            at = *at == '"' ? skip_string(at) : at + 1;
    }
}

static char *skip_blanks(const Scanner *scanner, char *at)
{
    for (;;) {
        while (*at == ' ' || (*at >= '\t' && *at <= '\r'))
            at++;
        if (at[0] != '/' || at[1] != '*')
            return at;
        at = skip_block_comment(scanner, at);
    }
}

void skip_line(Scanner *scanner)
{
    scanner_seek(scanner, find_line_end(scanner, scanner_cursor(scanner)));
}

bool skip_to_directive(Scanner *scanner)
{
    char *at = scanner_cursor(scanner);
    do
        at = skip_blanks(scanner, find_line_end(scanner, at));
    while (*at != '#' && at != end_of(scanner));
    scanner_seek(scanner, at + (*at == '#'));
    return *at == '#';
}

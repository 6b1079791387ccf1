/* Comments and inactive #if groups may hold any bytes, and are most of many files, so they are passed over with the C
 * library's searches and never become tokens. */
#include "preprocess/scanner.h"

static char *end_of(const Scanner *scanner)
{
    return scanner->file->text + scanner->file->size;
}

/* The offset of the next place where lines were joined, if it is no later than `at`; else 0. */
static uint32_t next_splice(const Scanner *scanner, const char *at)
{
    const SourceFile *file = scanner->file;
    if (scanner->splices_passed == file->splices.count)
        return 0;
    uint32_t splice = MAX(file->splices.items[scanner->splices_passed], 1);
    return file->text + splice <= at ? splice : 0;
}

void skip_splices(Scanner *scanner, const char *at)
{
    for (uint32_t splice; (splice = next_splice(scanner, at)); scanner->splices_passed++)
        language_require(scanner->language, scanner->file->start + splice - 1, FEATURE_LINE_CONTINUATION);
}

static void ignore_splices(Scanner *scanner, const char *at)
{
    while (next_splice(scanner, at))
        scanner->splices_passed++;
}

/* Where lines are not joined, a backslash at the end of a comment is only text, and the next line is code. */
char *skip_line_comment(Scanner *scanner, char *opener)
{
    ignore_splices(scanner, opener + 1);
    uint32_t splice = next_splice(scanner, end_of(scanner));
    bool may_part = splice && !language_has(scanner->language, FEATURE_LINE_CONTINUATION);
    char *end = may_part ? scanner->file->text + splice : end_of(scanner);
    char *newline = memchr(opener, '\n', (size_t)(end - opener));
    ignore_splices(scanner, newline ? newline : end);
    if (newline || !may_part)
        return newline ? newline : end;
    source_undo_splice(scanner->names->arena, scanner->file, splice);
    return end - 1;
}

char *skip_block_comment(Scanner *scanner, char *opener)
{
    char *end = end_of(scanner);
    for (char *at = opener + 2; (at = memchr(at, '/', (size_t)(end - at))); at++) {
        if (at[-1] == '*' && at > opener + 2) {
            ignore_splices(scanner, at);
            return at + 1;
        }
    }
    report_fatal(scanner->language->diagnostics, scanner_location(scanner, opener), "this comment is never closed");
}

static char *skip_string(char *quote)
{
    char *stop = quote + 1 + strcspn(quote + 1, "\"\n");
    return *stop == '"' ? stop + 1 : quote + 1;
}

static char *find_line_end(Scanner *scanner, char *at)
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

static char *skip_blanks(Scanner *scanner, char *at)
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

/* Lines with no directive, comment or string pass in one search. Returns the end of the last of them, or `at`. */
static char *skip_plain_lines(char *at)
{
    char *stop = at + strcspn(at, "#/\"");
    while (stop > at && *stop != '\n')
        stop--;
    return stop;
}

bool skip_to_directive(Scanner *scanner)
{
    char *at = scanner_cursor(scanner);
    skip_splices(scanner, at);
    do
        at = skip_blanks(scanner, find_line_end(scanner, skip_plain_lines(at)));
    while (*at != '#' && at != end_of(scanner));
    ignore_splices(scanner, at);
    scanner_seek(scanner, at + (*at == '#'));
    return *at == '#';
}

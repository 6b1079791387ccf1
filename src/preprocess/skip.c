/* Comments and inactive #if groups may hold any bytes, and are most of many files, so they are passed over with the C
 * library's searches and never become tokens.
 *
 * Continued lines were joined before the version was known (base/source.h). So each splice is checked here, as the
 * scanner passes it: in code it needs a version that has line continuation, and in what is skipped it is ignored. */
#include "preprocess/scanner.h"

static char *end_of(const Scanner *scanner)
{
    return scanner->file->text + scanner->file->size;
}

/* Splices */

/* Returns the offset of the first splice that has not been passed, if it is no later than `at`, or else 0. A splice at
 * the very start of the file is given as 1. */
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
    for (uint32_t splice = next_splice(scanner, at); splice; splice = next_splice(scanner, at)) {
        language_require(scanner->language, scanner->file->start + splice - 1, FEATURE_LINE_CONTINUATION);
        scanner->splices_passed++;
    }
}

static void ignore_splices(Scanner *scanner, const char *at)
{
    while (next_splice(scanner, at))
        scanner->splices_passed++;
}

/* Comments */

char *skip_line_comment(Scanner *scanner, char *opener)
{
    ignore_splices(scanner, opener + 1);

    /* Without line continuation, a backslash at the end of a comment is only text, and the next line is code. So the
     * comment ends at the next splice, if no newline comes first. */
    uint32_t splice = next_splice(scanner, end_of(scanner));
    bool ends_at_splice = splice && !language_has(scanner->language, FEATURE_LINE_CONTINUATION);
    char *limit = ends_at_splice ? scanner->file->text + splice : end_of(scanner);

    char *newline = memchr(opener, '\n', (size_t)(limit - opener));
    if (newline) {
        ignore_splices(scanner, newline);
        return newline;
    }

    ignore_splices(scanner, limit);
    if (!ends_at_splice)
        return limit;

    source_undo_splice(scanner->names->arena, scanner->file, splice);
    return limit - 1;
}

char *skip_block_comment(Scanner *scanner, char *opener)
{
    /* Slashes are rarer in comments than stars are. The opener's own star cannot close it. */
    char *text = opener + 2;
    char *at = text;
    for (;;) {
        char *slash = memchr(at, '/', (size_t)(end_of(scanner) - at));
        if (!slash)
            report_fatal(scanner->language->diagnostics, scanner_location(scanner, opener),
                         "this comment is never closed");

        at = slash + 1;
        if (slash[-1] == '*' && slash > text) {
            ignore_splices(scanner, slash);
            return at;
        }
    }
}

/* Lines and groups */

/* A quote that is not closed on its line is passed over as one byte. */
static char *skip_string(char *quote)
{
    char *stop = quote + 1 + strcspn(quote + 1, "\"\n");
    return *stop == '"' ? stop + 1 : quote + 1;
}

/* Returns the first newline from `at` on that is not in a block comment, or else the end of the file. */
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
        else if (*at == '"')
            at = skip_string(at);
        else
            at++; /* a lone slash, or a NUL within the file */
    }
}

void skip_line(Scanner *scanner)
{
    scanner_seek(scanner, find_line_end(scanner, scanner_cursor(scanner)));
}

/* A space, or one of \t, \n, \v, \f and \r. */
static bool is_white_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/* Passes over white space, newlines and block comments. */
static char *skip_blanks(Scanner *scanner, char *at)
{
    for (;;) {
        while (is_white_space(*at))
            at++;
        if (at[0] != '/' || at[1] != '*')
            return at;
        at = skip_block_comment(scanner, at);
    }
}

/* Passes in one search over the lines that have no directive, comment or string. Returns the newline that ends the last
 * of them, or `at` if there are none. */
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

    do {
        at = skip_plain_lines(at);
        at = find_line_end(scanner, at);
        at = skip_blanks(scanner, at);
    } while (*at != '#' && at != end_of(scanner));
    ignore_splices(scanner, at);

    bool is_found = *at == '#';
    scanner_seek(scanner, is_found ? at + 1 : at);
    return is_found;
}

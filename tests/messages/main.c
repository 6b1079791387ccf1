/* test_messages DEMI SHADERS OTHER_TEXTS SOURCE...: fails if the sources hold a message that no test provokes.
 *
 * A message is a string literal that is given to a reporting function, or any other literal of two or more words, since
 * messages also pass through tables and local wrappers. The file OTHER_TEXTS lists the literals that are not messages.
 * A message counts as provoked if a test in the folder SHADERS claims it, or if a row of case_table.c expects it. */
#include "messages.h"
#include "support/process.h"
#include "support/skip.h"

#include <stdlib.h>
#include <string.h>

enum { DEMI = 1, SHADERS, OTHER_TEXTS, FIRST_SOURCE };

static void match_transcript(Literals *literals, char *transcript)
{
    for (char *message = strtok(transcript, "\n"); message; message = strtok(NULL, "\n")) {
        char *warning_flag = strstr(message, " [-W");
        if (warning_flag)
            *warning_flag = '\0';
        match_message(literals, message);
    }
}

/* `entry` is a line of OTHER_TEXTS, with its quotes. */
static bool is_listed_as(const char *text, const char *entry)
{
    static const char open_end[] = "...\"";
    const char *listed = entry + 1;
    const char *dots = strstr(listed, open_end);
    if (dots)
        return strncmp(text, listed, (size_t)(dots - listed)) == 0;

    size_t length = strlen(text);
    return strncmp(text, listed, length) == 0 && strcmp(listed + length, "\"") == 0;
}

static void excuse_other_texts(Literals *literals, const char *path)
{
    Captured file = bytes_of_file(path);
    for (char *line = strtok(file.text, "\n"); line; line = strtok(NULL, "\n")) {
        if (*line != '"')
            continue;
        for (Literal *literal = literals->items; literal < literals->items + literals->count; literal++)
            literal->is_provoked |= is_listed_as(literal->text, line);
    }
    free(file.text);
}

static size_t report_unprovoked(const Literals *literals)
{
    size_t count = 0;
    for (const Literal *literal = literals->items; literal < literals->items + literals->count; literal++)
        if (!literal->is_provoked) {
            printf("%s:%u: no test provokes \"%s\"\n", literal->file, literal->line, literal->text);
            count++;
        }

    printf("%zu of %zu messages and parts of messages have no test\n", count, literals->count);
    return count;
}

/* Returns false if a test does not give the messages that it expects. */
static bool provoke(Literals *literals, char **argv, bool *is_partial)
{
    Captured text = {0};
    FILE *transcript = open_memstream(&text.text, &text.size);
    if (!transcript)
        abort();

    bool shaders_pass = shaders_provoke(argv[DEMI], argv[SHADERS], transcript, is_partial);
    bool cases_pass = cases_provoke(transcript);
    fclose(transcript);

    match_transcript(literals, text.text);
    free(text.text);
    return shaders_pass && cases_pass;
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_SOURCE) {
        fputs("Usage: test_messages DEMI SHADERS OTHER_TEXTS SOURCE...\n", stderr);
        return EXIT_FAILURE;
    }

    Literals literals = {0};
    for (int i = FIRST_SOURCE; i < argc; i++)
        literals_collect(&literals, argv[i]);
    excuse_other_texts(&literals, argv[OTHER_TEXTS]);

    bool is_partial = false;
    bool tests_pass = provoke(&literals, argv, &is_partial);
    bool has_literals = literals.count > 0;
    size_t unprovoked = report_unprovoked(&literals);
    literals_free(&literals);

    if (!tests_pass || !has_literals)
        return EXIT_FAILURE;
    if (unprovoked && is_partial)
        return skip_for_lack_of("a demi with every extension");
    return unprovoked ? EXIT_FAILURE : EXIT_SUCCESS;
}

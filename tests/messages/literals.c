/* Finds the messages in a source file. It reads only as much of C as that takes: comments, literals, and the name
 * before each open parenthesis. */
#include "messages.h"
#include "support/process.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    unsigned pattern; /* which argument is the message's pattern, counted from 1; 0 if none is */
    Extent extent;    /* of a literal in that argument */
    bool is_silent;   /* its literals never reach a user */
} Callee;

static const Callee callees[] = {
    {.name = "check_error", .pattern = 3},
    {.name = "check_fail", .pattern = 3},
    {.name = "check_that", .pattern = 4},
    {.name = "CHECK_PORTABLE", .pattern = 4},
    {.name = "report_error", .pattern = 3},
    {.name = "report_fatal", .pattern = 3},
    {.name = "report_note", .pattern = 3},
    {.name = "report_warning", .pattern = 4},
    {.name = "enforce_limit", .pattern = 5, .extent = EXTENT_ENDING},
    {.name = "assert", .is_silent = true},
    {.name = "static_assert", .is_silent = true},
    {.name = "_Static_assert", .is_silent = true},
};

/* An open parenthesis or brace. */
typedef struct {
    Callee callee;     /* zeros if it is none of those above */
    unsigned argument; /* the one in hand, counted from 1 */
} Call;

enum { MOST_CALLS = 256 };

typedef struct {
    Literals *literals;
    const char *path;
    const char *at;
    unsigned line;
    Call calls[MOST_CALLS]; /* the first stands for the outside of all parentheses */
    size_t depth;
} Reader;

static void advance_to(Reader *reader, const char *end)
{
    for (; reader->at < end; reader->at++)
        reader->line += *reader->at == '\n';
}

static void skip_blanks(Reader *reader)
{
    for (;;) {
        advance_to(reader, reader->at + strspn(reader->at, " \t\r\n\\"));
        const char *comment_end = strncmp(reader->at, "/*", 2) == 0 ? strstr(reader->at, "*/") : NULL;
        if (!comment_end)
            return;
        advance_to(reader, comment_end + 2);
    }
}

/* Passes a string or character literal, and copies it to `text` unless that is null. An escape loses its backslash.
 * The end of the line closes it too, since a flex pattern may hold a lone quote. */
static void read_quoted(Reader *reader, FILE *text)
{
    char quote = *reader->at;
    const char *at = reader->at + 1;
    for (; *at && *at != quote && *at != '\n'; at++) {
        at += *at == '\\' && at[1];
        if (text)
            fputc(*at, text);
    }
    advance_to(reader, at + (*at == quote));
}

static char *read_adjacent_strings(Reader *reader)
{
    Captured bytes = {0};
    FILE *text = open_memstream(&bytes.text, &bytes.size);
    if (!text)
        abort();

    while (*reader->at == '"') {
        read_quoted(reader, text);
        skip_blanks(reader);
    }
    fclose(text);
    return bytes.text;
}

/* The letter of a directive such as %s is no word. */
static unsigned count_words(const char *text)
{
    unsigned words = 0;
    bool is_counted = false;
    for (const char *at = text; *at; at++) {
        if (*at == '%' && at[1]) {
            at++;
        } else if (*at == ' ') {
            is_counted = false;
        } else if (isalpha((unsigned char)*at) && !is_counted) {
            is_counted = true;
            words++;
        }
    }
    return words;
}

static void add_literal(Literals *literals, Literal literal)
{
    Literal *items = realloc(literals->items, (literals->count + 1) * sizeof literal);
    if (!items)
        abort();
    literals->items = items;
    items[literals->count++] = literal;
}

static void read_string(Reader *reader)
{
    const Call *call = &reader->calls[reader->depth];
    bool is_reported = call->callee.pattern > 0;
    bool is_pattern = is_reported && call->argument == call->callee.pattern;

    Literal literal = {.file = reader->path, .line = reader->line};
    literal.extent = is_pattern ? call->callee.extent : EXTENT_PART;
    literal.text = read_adjacent_strings(reader);

    unsigned least_words = is_reported ? 1 : 2;
    if (!call->callee.is_silent && count_words(literal.text) >= least_words)
        add_literal(reader->literals, literal);
    else
        free(literal.text);
}

static void open_call(Reader *reader, Callee callee)
{
    if (reader->depth + 1 == MOST_CALLS)
        abort();

    callee.is_silent |= reader->calls[reader->depth].callee.is_silent;
    reader->calls[++reader->depth] = (Call){.callee = callee, .argument = 1};
    reader->at++;
}

static bool is_in_name(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static void read_name(Reader *reader)
{
    const char *name = reader->at;
    while (is_in_name(*reader->at))
        reader->at++;
    if (*reader->at != '(')
        return;

    size_t length = (size_t)(reader->at - name);
    Callee callee = {0};
    for (size_t i = 0; i < sizeof callees / sizeof *callees; i++)
        if (strlen(callees[i].name) == length && strncmp(callees[i].name, name, length) == 0)
            callee = callees[i];
    open_call(reader, callee);
}

static void read_punctuation(Reader *reader)
{
    char mark = *reader->at++;
    if ((mark == ')' || mark == '}') && reader->depth > 0)
        reader->depth--;
    else if (mark == ',')
        reader->calls[reader->depth].argument++;
}

static void read_token(Reader *reader)
{
    if (*reader->at == '"')
        read_string(reader);
    else if (*reader->at == '\'')
        read_quoted(reader, NULL);
    else if (*reader->at == '(' || *reader->at == '{')
        open_call(reader, (Callee){0});
    else if (is_in_name(*reader->at))
        read_name(reader);
    else
        read_punctuation(reader);
}

void literals_collect(Literals *literals, const char *path)
{
    Captured source = bytes_of_file(path);
    Reader reader = {.literals = literals, .path = path, .at = source.text, .line = 1};

    skip_blanks(&reader);
    while (*reader.at) {
        read_token(&reader);
        skip_blanks(&reader);
    }
    free(source.text);
}

void literals_free(Literals *literals)
{
    for (size_t i = 0; i < literals->count; i++)
        free(literals->items[i].text);
    free(literals->items);
}

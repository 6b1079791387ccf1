/* The text that -E prints. It compiles to the same module as its source, and keeps its line numbers. */
#include "preprocess/state.h"

#include <assert.h>

enum {
    LONGEST_GAP = 1000, /* of blank lines; a #line takes the place of more */
    LIMIT_LISTING_BYTES = 2 * LIMIT_SOURCE_BYTES,
};

/* Keeping line numbers */

static bool is_at_line_start(const Text *text)
{
    return text->bytes.count == 0 || VECTOR_LAST(text->bytes) == '\n';
}

static void end_line(Preprocessor *pp)
{
    text_add_character(pp->listing, '\n');
    pp->listed_line++;
}

/* Ends the current line, unless it is empty. */
static void start_line(Preprocessor *pp)
{
    if (!is_at_line_start(pp->listing))
        end_line(pp);
}

static void print_line_directive(Preprocessor *pp, const Position *position)
{
    /* In old versions the number is that of the directive's own line. */
    uint32_t line = language_has(pp->language, FEATURE_LINE_NAMES_NEXT) ? position->line : position->line - 1;
    start_line(pp);
    text_format(pp->listing, "#line %u", line);

    bool allows_names = pp->options.has_implicit_includes || language_has(pp->language, FEATURE_LINE_FILE_NAMES);
    bool can_be_quoted = !strpbrk(position->name, "\"\n");
    if (allows_names && can_be_quoted)
        text_format(pp->listing, " \"%s\"\n", position->name);
    else
        text_format(pp->listing, " %d\n", position->number);

    pp->listed_file = position->file;
    pp->listed_line = position->line;
}

/* Brings the listing to the line of `at`, and returns its position. The listing never moves back, so a macro's argument
 * from an earlier line stays on the current one. */
static Position move_to(Preprocessor *pp, Location at)
{
    Position position = source_position(pp->sources, at);
    if (position.file != pp->listed_file || position.line > (uint64_t)pp->listed_line + LONGEST_GAP)
        print_line_directive(pp, &position);

    while (pp->listed_line < position.line)
        end_line(pp);
    return position;
}

/* Directives */

void print_directive(Preprocessor *pp, Location at)
{
    if (!pp->listing)
        return;

    Scanner *scanner = &pp->input->scanner;
    skip_line(scanner);
    const char *start = scanner->file->text + (at - scanner->file->start);
    const char *end = scanner_cursor(scanner);
    if (end[-1] == '\r')
        end--;

    move_to(pp, at);
    start_line(pp);
    text_add_bytes(pp->listing, start, (size_t)(end - start));

    /* A comment in the directive may span lines. */
    for (const char *byte = start; byte < end; byte++)
        if (*byte == '\n')
            pp->listed_line++;
    end_line(pp);
}

/* Tokens */

/* Whether a token of this kind can never be a part of a longer one. */
static bool stands_alone(const Token *token)
{
    static const bool is_separator[PP_KIND_COUNT] = {
        [PP_LEFT_PAREN] = true,    [PP_RIGHT_PAREN] = true, [PP_LEFT_BRACKET] = true,
        [PP_RIGHT_BRACKET] = true, [PP_LEFT_BRACE] = true,  [PP_RIGHT_BRACE] = true,
        [PP_COMMA] = true,         [PP_COLON] = true,       [PP_SEMICOLON] = true,
    };
    return is_separator[token->kind];
}

static bool were_written_together(const Preprocessor *pp, const Token *previous, const Token *token)
{
    return previous->at + strlen(token_spelling(previous)) == token->at &&
           source_expansion(pp->sources, previous->at) == source_expansion(pp->sources, token->at);
}

/* Two tokens that only an expansion has brought together could read as one, as - and - would. */
static bool needs_space(const Preprocessor *pp, const Token *previous, const Token *token)
{
    if (token->flags & TOKEN_FOLLOWS_SPACE)
        return true;
    if (stands_alone(previous) || stands_alone(token))
        return false;
    return !were_written_together(pp, previous, token);
}

static void copy_indentation(Preprocessor *pp, const Position *position)
{
    size_t length = strspn(position->line_text, " \t");
    text_add_bytes(pp->listing, position->line_text, MIN(length, position->line_length));
}

static void print_token(Preprocessor *pp, const Token *previous, const Token *token)
{
    Position position = move_to(pp, token->at);
    if (is_at_line_start(pp->listing))
        copy_indentation(pp, &position);
    else if (needs_space(pp, previous, token))
        text_add_character(pp->listing, ' ');

    text_add(pp->listing, token_spelling(token));
    enforce_limit(pp->diagnostics, token->at, pp->listing->bytes.count, LIMIT_LISTING_BYTES, "bytes of output");
}

void preprocessor_list(Preprocessor *pp)
{
    assert(pp->listing);

    Token previous = {0};
    for (;;) {
        Token token;
        preprocessor_next(pp, &token);
        if (token.kind == PP_END)
            break;

        print_token(pp, &previous, &token);
        previous = token;
    }
    start_line(pp);
}

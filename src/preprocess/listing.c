/* The text that -E prints. It compiles to the same module as its source, and keeps its line numbers. */
#include "preprocess/state.h"

enum { LONGEST_GAP = 1000 };

static bool is_at_line_start(const Text *text)
{
    return text->bytes.count == 0 || VECTOR_LAST(text->bytes) == '\n';
}

static void end_line(Preprocessor *pp)
{
    text_add_character(pp->listing, '\n');
    pp->listed_line++;
}

static void list_line_directive(Preprocessor *pp, const Position *position)
{
    Text *out = pp->listing;
    bool has_name = pp->options.has_implicit_includes || language_has(pp->language, FEATURE_LINE_FILE_NAMES);
    text_format(out, "%s#line %u", is_at_line_start(out) ? "" : "\n",
                position->line - !language_has(pp->language, FEATURE_LINE_NAMES_NEXT));
    if (has_name && !strpbrk(position->name, "\"\n"))
        text_format(out, " \"%s\"\n", position->name);
    else
        text_format(out, " %d\n", position->number);
    pp->listed_file = position->file;
    pp->listed_line = position->line;
}

/* A macro's arguments may come from earlier lines than the listing has reached; they stay on the current one. */
static Position move_to(Preprocessor *pp, Location at)
{
    Position position = source_position(pp->sources, at);
    if (position.file != pp->listed_file || position.line > (uint64_t)pp->listed_line + LONGEST_GAP)
        list_line_directive(pp, &position);
    while (pp->listed_line < position.line)
        end_line(pp);
    return position;
}

/* Copies a directive that the compiler needs to see. */
void listing_echo(Preprocessor *pp, Location at)
{
    if (!pp->listing)
        return;
    Scanner *scanner = &pp->input->scanner;
    skip_line(scanner);
    const char *start = scanner->file->text + (at - scanner->file->start), *end = scanner_cursor(scanner);
    move_to(pp, at);
    if (!is_at_line_start(pp->listing))
        end_line(pp);
    text_add_bytes(pp->listing, start, (size_t)(end - start) - (end[-1] == '\r'));
    for (; start < end; start++)
        pp->listed_line += *start == '\n';
    end_line(pp);
}

static bool is_bracket_or_separator(TokenKind kind)
{
    return kind >= PP_LEFT_PAREN && kind <= PP_SEMICOLON && kind != PP_DOT;
}

/* Tokens that were not written side by side could run together into one. */
static bool needs_space(const Preprocessor *pp, const Token *previous, const Token *token)
{
    if (token->flags & TOKEN_FOLLOWS_SPACE)
        return true;
    if (is_bracket_or_separator((TokenKind)previous->kind) || is_bracket_or_separator((TokenKind)token->kind))
        return false;
    return previous->at + strlen(token_spelling(previous)) != token->at ||
           source_expansion(pp->sources, previous->at) != source_expansion(pp->sources, token->at);
}

void preprocessor_list(Preprocessor *pp)
{
    Token token, previous = {0};
    for (preprocessor_next(pp, &token); token.kind != PP_END; previous = token, preprocessor_next(pp, &token)) {
        Position position = move_to(pp, token.at);
        if (is_at_line_start(pp->listing))
            text_add_bytes(pp->listing, position.line_text,
                           MIN(strspn(position.line_text, " \t"), position.line_length));
        else if (needs_space(pp, &previous, &token))
            text_add_character(pp->listing, ' ');
        text_add(pp->listing, token_spelling(&token));
        enforce_limit(pp->diagnostics, token.at, pp->listing->bytes.count, 2U * LIMIT_SOURCE_BYTES, "bytes of output");
    }
    if (!is_at_line_start(pp->listing))
        end_line(pp);
}

/* The ## and # operators. */
#include "preprocess/state.h"

/* Unlike isalnum, this does not depend on the locale. */
static bool is_letter_or_digit(char character)
{
    bool is_lower = character >= 'a' && character <= 'z';
    bool is_upper = character >= 'A' && character <= 'Z';
    bool is_digit = character >= '0' && character <= '9';
    return is_lower || is_upper || is_digit;
}

/* Whether `text` has only letters, digits and characters from `others`. */
static bool is_made_of(const char *text, const char *others)
{
    for (; *text; text++)
        if (!is_letter_or_digit(*text) && !strchr(others, *text))
            return false;
    return true;
}

/* Returns the kind of the token that `left` and `right` make together, or PP_OTHER if they make no single one. */
static TokenKind pasted_kind(const Token *left, const Token *right, const char *spelling)
{
    if (left->kind == PP_IDENTIFIER && is_made_of(spelling, "_"))
        return PP_IDENTIFIER;

    bool starts_number = left->kind == PP_NUMBER || (left->kind == PP_DOT && right->kind == PP_NUMBER);
    if (starts_number && is_made_of(spelling, "_.+-"))
        return PP_NUMBER;
    return token_punctuator(spelling);
}

void paste_onto(Preprocessor *pp, Token *left, const Token *right)
{
    const char *first = token_spelling(left);
    const char *second = token_spelling(right);
    size_t first_length = strlen(first);
    size_t length = first_length + strlen(second);
    enforce_limit(pp->diagnostics, left->at, length, LIMIT_NAME_LENGTH, "characters in a name or number");

    char spelling[LIMIT_NAME_LENGTH + 1];
    memcpy(spelling, first, first_length);
    memcpy(spelling + first_length, second, length - first_length);
    spelling[length] = '\0';

    /* A new name takes memory, which counts against the limit as the tokens that would fill it. */
    pp->expanded_tokens += (uint32_t)(length / sizeof(Token));

    TokenKind kind = pasted_kind(left, right, spelling);
    if (kind == PP_OTHER) {
        report_error(pp->diagnostics, left->at, "pasting '%s' and '%s' gives no single token", first, second);
        return;
    }

    bool has_name = kind == PP_IDENTIFIER || kind == PP_NUMBER;
    left->kind = (uint8_t)kind;
    left->flags &= (uint8_t)~TOKEN_NEVER_EXPANDS;
    left->name = has_name ? name_intern(pp->names, spelling, length) : NULL;
}

static void add_escaped(Text *text, const char *spelling)
{
    for (; *spelling; spelling++) {
        if (*spelling == '"' || *spelling == '\\')
            text_add_character(text, '\\');
        text_add_character(text, *spelling);
    }
}

Token paste_stringify(Preprocessor *pp, const Token *tokens, uint32_t count, Location at)
{
    Text text = {.arena = pp->arena};
    text_add_character(&text, '"');
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0 && tokens[i].flags & TOKEN_FOLLOWS_SPACE)
            text_add_character(&text, ' ');
        add_escaped(&text, token_spelling(&tokens[i]));
        enforce_limit(pp->diagnostics, at, text.bytes.count + 1, LIMIT_STRING_LENGTH, "characters in a string");
    }
    text_add_character(&text, '"');

    Name *spelling = name_intern(pp->names, text.bytes.items, text.bytes.count);
    return (Token){.kind = PP_STRING, .at = at, .name = spelling};
}

/* The ## and # operators. */
#include "preprocess/state.h"

static bool is_made_of(const char *text, const char *others)
{
    for (; *text; text++)
        if (!((*text | ' ') >= 'a' && (*text | ' ') <= 'z') && !(*text >= '0' && *text <= '9') &&
            !strchr(others, *text))
            return false;
    return true;
}

static TokenKind pasted_kind(const Token *left, const Token *right, const char *spelling)
{
    if (left->kind == PP_IDENTIFIER && is_made_of(spelling, "_"))
        return PP_IDENTIFIER;
    bool starts_number = left->kind == PP_NUMBER || (left->kind == PP_DOT && right->kind == PP_NUMBER);
    return starts_number && is_made_of(spelling, "_.+-") ? PP_NUMBER : token_punctuator(spelling);
}

void paste_onto(Preprocessor *pp, Token *left, const Token *right)
{
    const char *first = token_spelling(left), *second = token_spelling(right);
    size_t first_length = strlen(first), length = first_length + strlen(second);
    char spelling[LIMIT_NAME_LENGTH + 1];
    enforce_limit(pp->diagnostics, left->at, length, LIMIT_NAME_LENGTH, "characters in a name or number");
    memcpy(spelling, first, first_length);
    memcpy(spelling + first_length, second, length - first_length);
    spelling[length] = '\0';
    pp->expanded_tokens += (uint32_t)(length / sizeof(Token));

    TokenKind kind = pasted_kind(left, right, spelling);
    if (kind == PP_OTHER) {
        report_error(pp->diagnostics, left->at, "pasting '%s' and '%s' gives no single token", first, second);
        return;
    }
    left->kind = (uint8_t)kind;
    left->flags &= (uint8_t)~TOKEN_NEVER_EXPANDS;
    left->name = kind == PP_IDENTIFIER || kind == PP_NUMBER ? name_intern(pp->names, spelling, length) : NULL;
}

Token paste_stringify(Preprocessor *pp, const Token *tokens, uint32_t count, Location at)
{
    Text text = {.arena = pp->arena};
    text_add_character(&text, '"');
    for (uint32_t i = 0; i < count; i++) {
        if (i && tokens[i].flags & TOKEN_FOLLOWS_SPACE)
            text_add_character(&text, ' ');
        for (const char *character = token_spelling(&tokens[i]); *character; character++)
            text_format(&text, *character == '"' || *character == '\\' ? "\\%c" : "%c", *character);
        enforce_limit(pp->diagnostics, at, text.bytes.count + 1, LIMIT_STRING_LENGTH, "characters in a string");
    }
    text_add_character(&text, '"');
    return (Token){.kind = PP_STRING, .at = at, .name = name_intern(pp->names, text.bytes.items, text.bytes.count)};
}

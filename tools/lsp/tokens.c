/* Splits text into rough tokens, and finds words and directives among them. */
#include "lsp/tokens.h"

/* Of a backslash with the end of its line; 0 if there is none here. */
static size_t continuation_length(const char *text)
{
    if (text[0] != '\\' || (text[1] != '\n' && text[1] != '\r'))
        return 0;
    return text[1] == '\r' && text[2] == '\n' ? 3 : 2;
}

/* Of the space, continuation or comment that starts here; 0 if none does. */
static size_t blank_length(const char *text)
{
    if (text[0] == '/' && text[1] == '*') {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end + 2 - text) : strlen(text);
    }

    if (text[0] == '/' && text[1] == '/') {
        const char *end = text;
        while (*end && *end != '\n' && *end != '\r')
            end += MAX(continuation_length(end), 1U);
        return (size_t)(end - text);
    }
    return (unsigned char)*text <= ' ' ? 1 : continuation_length(text);
}

static size_t token_length(const char *text)
{
    size_t length = 1;
    if (*text == '"') {
        length += strcspn(text + 1, "\"\r\n");
        return text[length] == '"' ? length + 1 : 1;
    }

    while (is_name_character(*text) && is_name_character(text[length]))
        length++;
    return length;
}

RoughTokens tokens_of(Arena *arena, Bytes text)
{
    RoughTokens tokens = {0};
    bool starts_line = true;
    const char *next = text.data + (starts_with(text.data, "\xEF\xBB\xBF") ? 3 : 0);
    while (next < text.data + text.size) {
        size_t length = blank_length(next);
        if (length) {
            starts_line |= *next == '\n' || *next == '\r';
        } else {
            length = token_length(next);
            VECTOR_PUSH(arena, tokens, (RoughToken){next, (uint32_t)length, starts_line});
            starts_line = false;
        }
        next += length;
    }
    return tokens;
}

bool token_is(RoughTokens tokens, size_t index, const char *text)
{
    return index < tokens.count && tokens.items[index].length == strlen(text) &&
           starts_with(tokens.items[index].text, text);
}

bool token_is_among(RoughTokens tokens, size_t index, const char *words)
{
    for (const char *word = words + 1; index < tokens.count && *word; word = strchr(word, ' ') + 1) {
        size_t length = strcspn(word, " ");
        if (length == tokens.items[index].length && memcmp(word, tokens.items[index].text, length) == 0)
            return true;
    }
    return false;
}

bool token_starts_directive(RoughTokens tokens, size_t index, const char *name)
{
    return token_is(tokens, index, "#") && tokens.items[index].starts_line && token_is(tokens, index + 1, name);
}

size_t tokens_find_directive(RoughTokens tokens, const char *name)
{
    size_t index = 0;
    while (index < tokens.count && !token_starts_directive(tokens, index, name))
        index++;
    return index;
}

size_t tokens_before(RoughTokens tokens, const char *place)
{
    size_t count = 0;
    while (count < tokens.count && tokens.items[count].text < place)
        count++;
    return count;
}

/* A rough scan of a file's text, for what no compilation sees: inactive groups, macros that are never expanded, and
 * code that does not parse yet. Comments are left out, and nothing is preprocessed. */
#ifndef DEMI_LSP_TOKENS_H
#define DEMI_LSP_TOKENS_H

#include "support/strings.h"

/* A run of letters, digits and underscores, a string, or any other single byte. */
typedef struct {
    const char *text;
    uint32_t length;
    bool starts_line; /* a continued line starts none */
} RoughToken;

typedef VECTOR(RoughToken) RoughTokens;

/* The text has a zero after it. The tokens point into it. */
RoughTokens tokens_of(Arena *arena, Bytes text);

/* Each of these is false for an index that is out of range, so a caller may look on either side of any token. */
bool token_is(RoughTokens tokens, size_t index, const char *text);
bool token_is_among(RoughTokens tokens, size_t index, const char *words); /* each word has a space on both sides */
bool token_starts_directive(RoughTokens tokens, size_t index, const char *name);

/* The index of the '#' of the first such directive; or the count of tokens. */
size_t tokens_find_directive(RoughTokens tokens, const char *name);

/* How many tokens start before this place in the text. */
size_t tokens_before(RoughTokens tokens, const char *place);

static inline bool is_name_character(char character)
{
    return character == '_' || (character >= '0' && character <= '9') ||
           ((character | ' ') >= 'a' && (character | ' ') <= 'z');
}

#endif

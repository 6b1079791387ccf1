/* A growing string in an arena, the formatting that messages use, and tests of plain strings. */
#ifndef DEMI_BASE_TEXT_H
#define DEMI_BASE_TEXT_H

#include "base/vector.h"

#include <stdarg.h>

typedef struct {
    Arena *arena;
    VECTOR(char) bytes;
} Text;

/* Spells the argument of %T, which this layer knows nothing about. */
typedef void TypeSpeller(Text *text, const void *type);

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_character(Text *text, char character);

/* Somewhere that text goes, a piece at a time. text_write is one, whose context is a Text. */
typedef void Writer(void *context, const char *bytes, size_t length);
Writer text_write;

/* The compiler's own formats, which cost less than printf's:
 * %s string, %N Name, %c character, %d int, %u unsigned, %D int64_t, %X unsigned in hex, %T type, %% */
void text_format(Text *text, const char *pattern, ...);
void text_format_list(Text *text, TypeSpeller *spell_type, const char *pattern, va_list arguments);

/* Formats in the same way, into a new string. */
const char *arena_format(Arena *arena, const char *pattern, ...);

/* Terminates the text, which may still grow afterwards. */
const char *text_string(Text *text);

static inline bool is_same_text(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && is_same_text(text + strlen(text) - strlen(end), end);
}

#endif

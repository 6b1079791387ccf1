/* A growing string, and the formatting that messages use. */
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

/* %s string, %N Name, %c character, %d int, %u unsigned, %D int64_t, %X unsigned in hex, %T type, %% */
void text_format(Text *text, const char *pattern, ...);
void text_format_list(Text *text, TypeSpeller *spell_type, const char *pattern, va_list arguments);

/* Terminates the text, which may still grow afterwards. */
const char *text_string(Text *text);

#endif

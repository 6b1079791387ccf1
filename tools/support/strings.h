/* What the programs do with text beyond base/text.h: printf's formats, and lists of strings. */
#ifndef DEMI_SUPPORT_STRINGS_H
#define DEMI_SUPPORT_STRINGS_H

#include "base/compiler.h"
#include "base/text.h"
#include "support/memory.h"

void text_printf(Text *text, const char *pattern, ...) PRINTF_LIKE(2);
void text_printf_list(Text *text, const char *pattern, va_list arguments);
char *arena_printf(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2);

/* Bytes that belong to something else. */
typedef struct {
    const char *data;
    size_t size;
} Bytes;

static inline Bytes text_bytes(Text *text)
{
    const char *data = text_string(text);
    return (Bytes){data, text->bytes.count};
}

/* The strings themselves are not copied. */
void strings_add(Arena *arena, Strings *list, const char *const *strings, size_t count);
bool strings_have(Strings list, const char *string);

/* A list that borrows an array, such as main's arguments. Nothing may be added to it. */
static inline Strings strings_of(const char *const *strings, size_t count)
{
    return (Strings){(const char **)strings, (uint32_t)count, (uint32_t)count};
}

/* The list without its first `count` strings. Nothing may be added to it. */
static inline Strings strings_after(Strings list, size_t count)
{
    return strings_of(list.items + count, list.count - count);
}

/* Reads a whole decimal number from 0 to INT32_MAX. */
bool parse_count(const char *text, uint32_t *count);

#endif

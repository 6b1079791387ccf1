/* Splits, sorts and joins lists of strings. */
#include "string_list.h"

#include <stdlib.h>

Strings string_split(Arena *arena, const char *text, const char *separators)
{
    Strings pieces = {0};
    text += strspn(text, separators);
    while (*text) {
        size_t length = strcspn(text, separators);
        VECTOR_PUSH(arena, pieces, arena_string(arena, text, length));
        text += length;
        text += strspn(text, separators);
    }
    return pieces;
}

void strings_add_once(Arena *arena, Strings *strings, const char *text)
{
    if (!strings_have(*strings, text))
        VECTOR_PUSH(arena, *strings, text);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings *strings)
{
    if (strings->count)
        qsort((void *)strings->items, strings->count, sizeof *strings->items, compare_strings);
}

const char *strings_join(Arena *arena, const Strings *strings, const char *separator)
{
    Text text = {.arena = arena};
    for (uint32_t i = 0; i < strings->count; i++) {
        if (i > 0)
            text_add(&text, separator);
        text_add(&text, strings->items[i]);
    }
    return text_string(&text);
}

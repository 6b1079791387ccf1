/* printf into a Text or an arena, lists of strings, and parsing a count. */
#include "support/strings.h"

#include <ctype.h>
#include <stdio.h>

void text_printf_list(Text *text, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);

    int length = vsnprintf(NULL, 0, pattern, arguments);
    if (length > 0) {
        size_t room = (size_t)length + 1;
        VECTOR_RESERVE(text->arena, text->bytes, room);
        text->bytes.count += (uint32_t)vsnprintf(text->bytes.items + text->bytes.count, room, pattern, again);
    }
    va_end(again);
}

void text_printf(Text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(text, pattern, arguments);
    va_end(arguments);
}

char *arena_printf(Arena *arena, const char *pattern, ...)
{
    Text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(&text, pattern, arguments);
    va_end(arguments);

    text_string(&text);
    return text.bytes.items;
}

void strings_add(Arena *arena, Strings *list, const char *const *strings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, *list, strings[i]);
}

bool strings_have(Strings list, const char *string)
{
    for (size_t i = 0; i < list.count; i++)
        if (is_same_text(list.items[i], string))
            return true;
    return false;
}

bool parse_count(const char *text, uint32_t *count)
{
    char *rest;
    unsigned long long number = strtoull(text, &rest, 10);
    *count = (uint32_t)number;
    return isdigit((unsigned char)*text) && !*rest && number <= INT32_MAX;
}

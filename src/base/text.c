/* Appends to a Text, and implements the formats that text.h lists. */
#include "base/text.h"

#include "base/name.h"

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    VECTOR_RESERVE(text->arena, text->bytes, length + 1);
    if (length)
        memcpy(text->bytes.items + text->bytes.count, bytes, length);
    text->bytes.count += (uint32_t)length;
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_character(Text *text, char character)
{
    VECTOR_PUSH(text->arena, text->bytes, character);
}

void text_write(void *context, const char *bytes, size_t length)
{
    text_add_bytes(context, bytes, length);
}

static void add_digits(Text *text, uint64_t value, unsigned base)
{
    if (value >= base)
        add_digits(text, value / base, base);
    text_add_character(text, "0123456789ABCDEF"[value % base]);
}

static void add_signed(Text *text, int64_t value)
{
    if (value < 0)
        text_add_character(text, '-');
    add_digits(text, value < 0 ? -(uint64_t)value : (uint64_t)value, 10);
}

void text_format_list(Text *text, TypeSpeller *spell_type, const char *pattern, va_list arguments)
{
    for (; *pattern; pattern++) {
        switch (*pattern == '%' ? *++pattern : 0) {
        case 's':
            text_add(text, va_arg(arguments, const char *));
            break;
        case 'N':
            text_add(text, va_arg(arguments, const Name *)->text);
            break;
        case 'c':
            text_add_character(text, (char)va_arg(arguments, int));
            break;
        case 'd':
            add_signed(text, va_arg(arguments, int));
            break;
        case 'D':
            add_signed(text, va_arg(arguments, int64_t));
            break;
        case 'u':
        case 'X':
            add_digits(text, va_arg(arguments, unsigned), *pattern == 'u' ? 10 : 16);
            break;
        case 'T':
            if (spell_type)
                spell_type(text, va_arg(arguments, const void *));
            break;
        default:
            text_add_character(text, *pattern);
        }
    }
}

void text_format(Text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(text, NULL, pattern, arguments);
    va_end(arguments);
}

const char *arena_format(Arena *arena, const char *pattern, ...)
{
    Text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, NULL, pattern, arguments);
    va_end(arguments);
    return text_string(&text);
}

const char *text_string(Text *text)
{
    text_add_character(text, '\0');
    text->bytes.count--;
    return text->bytes.items;
}

/* Strings. None is changed once it has been returned, so they may be shared freely. */
#include "generator.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append_arguments(Buffer *buffer, const char *pattern, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, pattern, measured);
    va_end(measured);

    if (buffer->size + length >= buffer->capacity) {
        buffer->capacity = 2 * buffer->capacity + length + 1;
        buffer->data = reallocate(buffer->data, buffer->capacity);
    }

    vsnprintf(buffer->data + buffer->size, length + 1, pattern, arguments);
    buffer->size += length;
}

void append(Buffer *buffer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    append_arguments(buffer, pattern, arguments);
    va_end(arguments);
}

const char *format(const char *pattern, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, pattern);
    append_arguments(&buffer, pattern, arguments);
    va_end(arguments);
    return buffer.data;
}

const char *contents(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

bool same(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

const char *after_prefix(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

static const char *convert_characters(const char *text, int (*convert)(int))
{
    char *copy = allocate(strlen(text) + 1);
    for (size_t i = 0; text[i]; i++)
        copy[i] = (char)convert((unsigned char)text[i]);
    return copy;
}

const char *upper_case(const char *text)
{
    return convert_characters(text, toupper);
}

const char *lower_case(const char *text)
{
    return convert_characters(text, tolower);
}

int number(const char *text)
{
    return (int)strtol(text, NULL, 0);
}

List split(const char *text, const char *separators)
{
    List pieces = {0};
    if (!text)
        return pieces;

    text += strspn(text, separators);
    while (*text) {
        size_t length = strcspn(text, separators);
        list_add(&pieces, format("%.*s", (int)length, text));
        text += length;
        text += strspn(text, separators);
    }
    return pieces;
}

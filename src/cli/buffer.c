#include "cli/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `size` more bytes and a zero. */
static bool reserve(Buffer *buffer, size_t size)
{
    if (buffer->size + size < buffer->capacity)
        return true;
    size_t capacity = buffer->size * 2 + size + 64;
    char *bytes = realloc(buffer->capacity ? buffer->bytes : NULL, capacity);
    if (!bytes) {
        buffer->has_failed = true;
        return false;
    }
    if (!buffer->capacity && buffer->size)
        memcpy(bytes, buffer->bytes, buffer->size);
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size)
{
    if (size == 0 || !reserve(buffer, size))
        return;
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_format_list(Buffer *buffer, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, pattern, arguments);
    if (size > 0 && reserve(buffer, (size_t)size))
        buffer->size += (size_t)vsnprintf(buffer->bytes + buffer->size, (size_t)size + 1, pattern, again);
    va_end(again);
}

void buffer_format(Buffer *buffer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    buffer_format_list(buffer, pattern, arguments);
    va_end(arguments);
}

void buffer_free(Buffer *buffer)
{
    if (buffer->capacity)
        free(buffer->bytes);
    *buffer = (Buffer){0};
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->size ? buffer->bytes : "";
}

size_t utf8_length(const unsigned char *text)
{
    size_t length = *text < 0x80 ? 1 : *text < 0xC2 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : *text < 0xF5 ? 4 : 0;
    unsigned least = *text == 0xE0 ? 0xA0 : *text == 0xF0 ? 0x90 : 0x80;
    unsigned most = *text == 0xED ? 0x9F : *text == 0xF4 ? 0x8F : 0xBF;
    for (size_t i = 1; i < length; i++, least = 0x80, most = 0xBF)
        if (text[i] < least || text[i] > most)
            return 0;
    return length;
}

void buffer_add_json(Buffer *buffer, const char *text)
{
    if (!text) {
        buffer_add(buffer, "null");
        return;
    }
    buffer_add(buffer, "\"");
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        size_t length = utf8_length(at);
        if (*at == '"' || *at == '\\')
            buffer_format(buffer, "\\%c", *at);
        else if (*at < ' ' || length == 0)
            buffer_format(buffer, "\\u%04x", length ? *at : 0xFFFDU);
        else
            buffer_add_bytes(buffer, at, length);
        at += length ? length : 1;
    }
    buffer_add(buffer, "\"");
}

bool buffer_add_make_path(Buffer *buffer, const char *path)
{
    for (const char *at = path; *at; at++) {
        bool is_drive = *at == ':' && at == path + 1 && (at[1] == '/' || at[1] == '\\');
        bool leads_to_space = *at == '\\' && at[strspn(at, "\\")] == ' ';
        if (*at == '$')
            buffer_add(buffer, "$");
        else if ((strchr(" \t#:", *at) && !is_drive) || leads_to_space)
            buffer_add(buffer, "\\");
        buffer_add_bytes(buffer, at, 1);
    }
    return !strpbrk(path, "\r\n");
}

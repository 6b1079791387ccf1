/* Strings, lists and files for the generator. */
#include "generator.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void die(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stderr, pattern, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void *reallocate(void *block, size_t size)
{
    void *moved = realloc(block, size);
    if (!moved)
        die("out of memory");
    return moved;
}

void *allocate(size_t size)
{
    return memset(reallocate(NULL, size), 0, size);
}

static void append_list(Buffer *buffer, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, pattern, again);
    va_end(again);
    if (buffer->size + length >= buffer->capacity) {
        buffer->capacity = 2 * buffer->capacity + length + 1;
        buffer->data = reallocate(buffer->data, buffer->capacity);
    }
    buffer->size += (size_t)vsnprintf(buffer->data + buffer->size, length + 1, pattern, arguments);
}

void append(Buffer *buffer, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    append_list(buffer, pattern, arguments);
    va_end(arguments);
}

const char *format(const char *pattern, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, pattern);
    append_list(&buffer, pattern, arguments);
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

/* The rest of `text` if it starts with `prefix`, and otherwise null. */
const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static const char *map_characters(const char *text, int (*map)(int))
{
    char *copy = allocate(strlen(text) + 1);
    for (size_t i = 0; text[i]; i++)
        copy[i] = (char)map((unsigned char)text[i]);
    return copy;
}

const char *upper(const char *text)
{
    return map_characters(text, toupper);
}

const char *lower(const char *text)
{
    return map_characters(text, tolower);
}

int number(const char *text)
{
    return (int)strtol(text, NULL, 0);
}

int list_add(List *list, const char *item)
{
    if ((list->count & (list->count - 1)) == 0)
        list->items = reallocate((void *)list->items, (2 * (size_t)list->count + 1) * sizeof *list->items);
    list->items[list->count] = item;
    return list->count++;
}

int list_find(const List *list, const char *item)
{
    for (int i = 0; i < list->count; i++)
        if (same(list->items[i], item))
            return i;
    return -1;
}

int list_intern(List *list, const char *item)
{
    int found = list_find(list, item);
    return found >= 0 ? found : list_add(list, item);
}

/* The non-empty pieces of `text`, which may be null. */
List split(const char *text, const char *separators)
{
    List pieces = {0};
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        list_add(&pieces, format("%.*s", (int)length, text));
        text += length;
    }
    return pieces;
}

/* Turns "a|b" into the C expression "0 | PREFIX_A | PREFIX_B". */
const char *mask_of(const char *prefix, const char *alternatives)
{
    Buffer mask = {0};
    List names = split(alternatives, "|");
    append(&mask, "0");
    for (int i = 0; i < names.count; i++)
        append(&mask, " | %s%s", prefix, upper(names.items[i]));
    return mask.data;
}

/* Null if there is no such file. */
char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = allocate(size + 1);
    if (fread(text, 1, size, file) != size)
        die("%s: cannot read", path);
    fclose(file);
    return text;
}

/* An unchanged file keeps its time, so that nothing is compiled again. */
void write_if_changed(const char *path, const Buffer *buffer)
{
    if (same(read_file(path), contents(buffer)))
        return;
    FILE *file = fopen(path, "wb");
    if (!file || fputs(contents(buffer), file) < 0 || fclose(file) != 0)
        die("%s: cannot write", path);
}

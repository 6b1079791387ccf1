/* Memory and files for the generator. Any failure ends it. */
#include "generator.h"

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

void write_if_changed(const char *path, const Buffer *buffer)
{
    if (same(read_file(path), contents(buffer)))
        return;

    FILE *file = fopen(path, "wb");
    if (!file || fputs(contents(buffer), file) < 0)
        die("%s: cannot write", path);
    if (fclose(file) != 0)
        die("%s: cannot write", path);
}

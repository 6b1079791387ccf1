#include "batch/memory.h"

#include <stdio.h>

enum { CHUNK_BYTES = 32 << 10, FIRST_ITEMS = 4 };

typedef struct PoolChunk {
    struct PoolChunk *previous;
    size_t size;
    uint64_t bytes[];
} PoolChunk;

void *memory_check(void *block)
{
    if (block)
        return block;
    fputs("demi: error: out of memory\n", stderr);
    fflush(stderr);
    _Exit(EXIT_FAILURE);
}

void *pool_take(Pool *pool, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (!pool->chunks || size > pool->chunks->size - pool->used) {
        size_t room = size > CHUNK_BYTES ? size : CHUNK_BYTES;
        PoolChunk *chunk = memory_check(malloc(sizeof *chunk + room));
        chunk->previous = pool->chunks;
        chunk->size = room;
        *pool = (Pool){chunk, 0};
    }
    pool->used += size;
    return memset((char *)pool->chunks->bytes + pool->used - size, 0, size);
}

void *pool_copy(Pool *pool, const void *bytes, size_t size)
{
    void *copy = pool_take(pool, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *pool_text(Pool *pool, const char *text, size_t length)
{
    char *copy = pool_take(pool, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *pool_string(Pool *pool, const char *text)
{
    return pool_text(pool, text, strlen(text));
}

char *pool_format(Pool *pool, const char *pattern, ...)
{
    String string = {0};
    va_list arguments;
    va_start(arguments, pattern);
    string_format_list(&string, pattern, arguments);
    va_end(arguments);
    return string_finish(&string, pool);
}

void pool_clear(Pool *pool)
{
    while (pool->chunks && pool->chunks->previous) {
        PoolChunk *chunk = pool->chunks;
        pool->chunks = chunk->previous;
        free(chunk);
    }
    pool->used = 0;
}

void pool_free(Pool *pool)
{
    pool_clear(pool);
    free(pool->chunks);
    pool->chunks = NULL;
}

/* A list is full when its count is a power of two, so it needs no capacity. */
void *list_make_room(Pool *pool, void *items, size_t count, size_t item_size)
{
    if (count == 0)
        return pool_take(pool, FIRST_ITEMS * item_size);
    if (count < FIRST_ITEMS || (count & (count - 1)) != 0)
        return items;
    return memcpy(pool_take(pool, 2 * count * item_size), items, count * item_size);
}

void words_add(Pool *pool, WordList *list, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        LIST_ADD(pool, *list, words[i]);
}

bool words_have(WordList list, const char *word)
{
    for (size_t i = 0; i < list.count; i++)
        if (is_same(list.items[i], word))
            return true;
    return false;
}

void string_check(const String *string)
{
    if (string->has_failed)
        memory_check(NULL);
}

void string_add_bytes(String *string, const void *bytes, size_t size)
{
    buffer_add_bytes(string, bytes, size);
    string_check(string);
}

void string_add(String *string, const char *text)
{
    string_add_bytes(string, text, strlen(text));
}

void string_format_list(String *string, const char *pattern, va_list arguments)
{
    buffer_format_list(string, pattern, arguments);
    string_check(string);
}

void string_format(String *string, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    string_format_list(string, pattern, arguments);
    va_end(arguments);
}

char *string_finish(String *string, Pool *pool)
{
    string_check(string);
    char *text = pool_text(pool, string->bytes, string->size);
    buffer_free(string);
    return text;
}

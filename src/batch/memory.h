/* The build's own memory: pools, growing lists and growing strings. A compilation that runs out of memory is one failed
 * job. If the build's index does not fit, the program says so and ends, which is as safe as being killed. */
#ifndef DEMI_BATCH_MEMORY_H
#define DEMI_BATCH_MEMORY_H

#include "cli/buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Hands back the result of an allocation, unless that is null. */
void *memory_check(void *block) __attribute__((returns_nonnull));

#define MEMORY_NEW(Type, count) ((Type *)memory_check(calloc((size_t)(count) + 1, sizeof(Type))))

/* Blocks that are freed together. All zeros is an empty pool. */
typedef struct {
    struct PoolChunk *chunks;
    size_t used; /* of the latest chunk */
} Pool;

void *pool_take(Pool *pool, size_t size); /* zeroed */
void *pool_copy(Pool *pool, const void *bytes, size_t size);
char *pool_text(Pool *pool, const char *text, size_t length);
char *pool_string(Pool *pool, const char *text);
char *pool_format(Pool *pool, const char *pattern, ...) PRINTF_LIKE(2);

/* Forgets the blocks, but keeps a chunk for the next ones. */
void pool_clear(Pool *pool);
void pool_free(Pool *pool);

#define POOL_NEW(pool, Type, count) ((Type *)pool_take(pool, sizeof(Type) * (size_t)(count)))

/* A list in a pool. It leaves its old items behind when it doubles. */
#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        size_t count;                                                                                                  \
    }

#define LIST_ADD(pool, list, ...)                                                                                      \
    ((list).items = list_make_room(pool, (void *)(list).items, (list).count, sizeof *(list).items),                    \
     (list).items[(list).count] = (__VA_ARGS__), (list).count++)

void *list_make_room(Pool *pool, void *items, size_t count, size_t item_size);

typedef LIST(const char *) WordList;

void words_add(Pool *pool, WordList *list, const char *const *words, size_t count);
bool words_have(WordList list, const char *word);

/* A buffer that is added to through these never lacks anything. */
typedef Buffer String;

void string_add_bytes(String *string, const void *bytes, size_t size);
void string_add(String *string, const char *text);
void string_format(String *string, const char *pattern, ...) PRINTF_LIKE(2);
void string_format_list(String *string, const char *pattern, va_list arguments);

/* For a string that the buffer's own functions have added to. */
void string_check(const String *string);

/* Moves the text into the pool, and frees the string. */
char *string_finish(String *string, Pool *pool);

static inline bool is_same(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && is_same(text + strlen(text) - strlen(end), end);
}

#endif

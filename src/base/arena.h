/* Memory that is released whole, such as all that one compilation uses.
 *
 * Allocation never fails. In the library, when memory runs out or the cap is reached, control leaves through `escape`,
 * which the API sets, and nothing else needs cleaning up on that path. The programs give an allocator that ends the
 * process instead (tools/support/memory.h). */
#ifndef DEMI_BASE_ARENA_H
#define DEMI_BASE_ARENA_H

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef enum { ESCAPE_OUT_OF_MEMORY = 1, ESCAPE_FATAL_ERROR } Escape;

typedef struct {
    void *(*allocate)(void *context, size_t size); /* null for malloc and free */
    void (*release)(void *context, void *block);
    void *context;
    size_t cap; /* 0 for none */
} Allocator;

typedef struct {
    char *next, *end;
    struct ArenaChunk *chunks;
    size_t total;
    Allocator allocator;
    jmp_buf *escape;
} Arena;

void *arena_take_chunk(Arena *arena, size_t size);
void arena_release(Arena *arena);

/* Frees all the blocks, but keeps the chunk in use for the next ones. */
void arena_clear(Arena *arena);

_Noreturn void arena_escape(Arena *arena, Escape reason);

/* Uninitialised memory. */
static inline void *arena_take(Arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size >= (size_t)((uintptr_t)arena->end - (uintptr_t)arena->next))
        return arena_take_chunk(arena, size);
    arena->next += size;
    return arena->next - size;
}

/* Takes back a block that turned out not to be needed, if nothing has been taken since. */
static inline void arena_give_back(Arena *arena, void *block, size_t size)
{
    if ((char *)block + ((size + 7) & ~(size_t)7) == arena->next)
        arena->next = block;
}

/* Zeroed memory. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    return memset(arena_take(arena, size), 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (size_t)(count)))

/* For state that one file owns, behind a pointer to a struct that only that file defines. Yields the pointer, having
 * allocated the struct, zeroed, if this is its first use. */
#define PRIVATE_STATE(arena, pointer) ((pointer) ? (pointer) : ((pointer) = arena_allocate(arena, sizeof *(pointer))))

void *arena_copy(Arena *arena, const void *bytes, size_t size);

/* These copy a text, and end the copy with a zero. */
char *arena_string(Arena *arena, const char *text, size_t length);
char *arena_duplicate(Arena *arena, const char *text);

void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

#endif

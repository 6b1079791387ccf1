/* All the memory of one compilation, released whole. Allocation never fails: when memory runs out, or the cap is
 * reached, control leaves through `escape`, which the API sets. Nothing else needs cleaning up on that path. */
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

/* Zeroed memory. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    return memset(arena_take(arena, size), 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (size_t)(count)))

void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_string(Arena *arena, const char *text, size_t length);
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

#endif

/* Each chunk is twice the size of all before it. Pages that are never touched cost nothing, and glibc then keeps the
 * memory for the next compilation: it gives back only what exceeds twice the largest block that it has seen freed. */
#include "base/arena.h"

#include <stdlib.h>

/* Under AddressSanitizer every block is a chunk of its own, so that overruns are seen. */
#if defined(__SANITIZE_ADDRESS__) || defined(DEMI_SEPARATE_BLOCKS)
enum { SMALLEST_CHUNK = 0, LARGEST_CHUNK = 0 };
#else
enum { SMALLEST_CHUNK = 120 << 10, LARGEST_CHUNK = 16 << 20 };
#endif

typedef struct ArenaChunk {
    struct ArenaChunk *previous;
    size_t size; /* of `bytes` */
    uint64_t bytes[];
} ArenaChunk;

void arena_escape(Arena *arena, Escape reason)
{
    longjmp(*arena->escape, (int)reason);
}

static char *add_chunk(Arena *arena, size_t size)
{
    const Allocator *allocator = &arena->allocator;
    size_t whole = sizeof(ArenaChunk) + size;
    if (allocator->cap && arena->total + whole > allocator->cap)
        arena_escape(arena, ESCAPE_OUT_OF_MEMORY);

    ArenaChunk *chunk = allocator->allocate ? allocator->allocate(allocator->context, whole) : malloc(whole);
    if (!chunk)
        arena_escape(arena, ESCAPE_OUT_OF_MEMORY);

    *chunk = (ArenaChunk){arena->chunks, size};
    arena->chunks = chunk;
    arena->total += whole;
    return (char *)chunk->bytes;
}

/* Near a cap chunks get smaller, so that little of it goes unused. */
static size_t usual_chunk_size(const Arena *arena)
{
    size_t size = MIN(MAX((size_t)SMALLEST_CHUNK, 2 * arena->total), (size_t)LARGEST_CHUNK);
    return arena->allocator.cap ? MIN(size, (arena->allocator.cap - arena->total) / 2 & ~(size_t)7) : size;
}

void *arena_take_chunk(Arena *arena, size_t size)
{
    size_t usual = usual_chunk_size(arena);
    if (size >= usual / 2)
        return add_chunk(arena, size);

    char *bytes = add_chunk(arena, usual);
    arena->next = bytes + size;
    arena->end = bytes + usual;
    return bytes;
}

static void release_chunk(Allocator allocator, ArenaChunk *chunk)
{
    if (allocator.allocate)
        allocator.release(allocator.context, chunk);
    else
        free(chunk);
}

/* `arena` may itself lie in one of its chunks. */
void arena_release(Arena *arena)
{
    Allocator allocator = arena->allocator;
    for (ArenaChunk *chunk = arena->chunks, *previous; chunk; chunk = previous) {
        previous = chunk->previous;
        release_chunk(allocator, chunk);
    }
}

void arena_clear(Arena *arena)
{
    ArenaChunk *kept = NULL;
    for (ArenaChunk *chunk = arena->chunks, *previous; chunk; chunk = previous) {
        previous = chunk->previous;
        if ((char *)chunk->bytes + chunk->size == arena->end)
            kept = chunk;
        else
            release_chunk(arena->allocator, chunk);
    }

    arena->chunks = kept;
    arena->total = 0;
    if (kept) {
        kept->previous = NULL;
        arena->total = sizeof *kept + kept->size;
        arena->next = (char *)kept->bytes;
    }
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_take(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_take(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *arena_duplicate(Arena *arena, const char *text)
{
    return arena_string(arena, text, strlen(text));
}

/* Grows a block: in place if it is the latest, and otherwise by copying. */
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size)
{
    size_t extra = new_size - old_size;
    bool is_latest = block && (char *)block + old_size == arena->next;
    if (is_latest && extra % 8 == 0 && extra < (size_t)(arena->end - arena->next)) {
        arena->next += extra;
        return block;
    }

    void *moved = arena_take(arena, new_size);
    return block ? memcpy(moved, block, old_size) : moved;
}

/* A growable array in an arena. A zeroed vector is empty. Growing moves the items. */
#ifndef DEMI_BASE_VECTOR_H
#define DEMI_BASE_VECTOR_H

#include "base/arena.h"

#define VECTOR(Type)                                                                                                   \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

typedef VECTOR(const char *) Strings;

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size);

/* Makes room for `extra` more items. */
#define VECTOR_RESERVE(arena, vector, extra)                                                                           \
    ((size_t)(vector).count + (extra) > (vector).capacity                                                              \
         ? (void)((vector).items = vector_grow(arena, (void *)(vector).items, &(vector).capacity,                      \
                                               (size_t)(vector).count + (extra), sizeof *(vector).items))              \
         : (void)0)

/* The item's expression must not itself change the vector. */
#define VECTOR_PUSH(arena, vector, ...)                                                                                \
    (VECTOR_RESERVE(arena, vector, 1), (vector).items[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

#endif

/* Grows a vector. The rest of its work is inline, in vector.h. */
#include "base/vector.h"

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size)
{
    size_t grown = MAX(2 * (size_t)*capacity, MAX(wanted, 4));
    if (grown > UINT32_MAX)
        arena_escape(arena, ESCAPE_OUT_OF_MEMORY);
    items = arena_resize(arena, items, *capacity * item_size, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}

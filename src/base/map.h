/* A hash map from 64-bit keys to a number or a pointer. A zeroed map is empty. It cannot be iterated, so its order
 * never reaches the output. */
#ifndef DEMI_BASE_MAP_H
#define DEMI_BASE_MAP_H

#include "base/arena.h"

typedef union {
    uint64_t number;
    void *pointer;
} MapValue;

typedef struct {
    struct MapEntry *entries;
    uint32_t count, capacity;
    MapValue of_zero; /* the value of key 0, which marks a free entry and so cannot have one */
} Map;

/* Makes one key of two numbers. */
static inline uint64_t map_pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

/* Returns where the value of `key` is kept, having added the key with a value of zero if it is new. The pointer is
 * valid until the next call of map_slot on this map. */
MapValue *map_slot(Arena *arena, Map *map, uint64_t key);

/* Returns the value of `key`, or zero if the map has no such key. */
MapValue map_get(const Map *map, uint64_t key);

#endif

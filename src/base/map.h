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
    MapValue of_zero;
} Map;

static inline uint64_t map_pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

/* The value of `key`, which is zero if the key is new. The pointer lasts until another key is added. */
MapValue *map_slot(Arena *arena, Map *map, uint64_t key);

/* Zero if there is no such key. */
MapValue map_get(const Map *map, uint64_t key);

#endif

/* The map uses open addressing with linear probing. Its capacity is a power of two, and it is at most half full. */
#include "base/map.h"

#include "base/hash.h"

enum { FIRST_CAPACITY = 32, GROWTH_FACTOR = 4 };

typedef struct MapEntry {
    uint64_t key; /* 0 marks a free entry */
    MapValue value;
} MapEntry;

/* Returns the entry that holds `key`, or else the free one where it belongs. */
static MapEntry *probe(const Map *map, uint64_t key)
{
    for (uint32_t slot = (uint32_t)hash_mix(key >> 32, key);; slot++) {
        MapEntry *entry = &map->entries[slot & (map->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

static void grow(Arena *arena, Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? GROWTH_FACTOR * old.capacity : FIRST_CAPACITY;
    map->entries = ARENA_ARRAY(arena, MapEntry, map->capacity);

    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *probe(map, old.entries[i].key) = old.entries[i];
}

MapValue *map_slot(Arena *arena, Map *map, uint64_t key)
{
    if (key == 0)
        return &map->of_zero;
    if (2 * map->count >= map->capacity)
        grow(arena, map);

    MapEntry *entry = probe(map, key);
    if (entry->key == 0) {
        entry->key = key;
        map->count++;
    }
    return &entry->value;
}

MapValue map_get(const Map *map, uint64_t key)
{
    if (key == 0)
        return map->of_zero;
    return map->capacity ? probe(map, key)->value : (MapValue){0};
}

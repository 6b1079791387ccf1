/* Lists and maps of strings. They keep the caller's pointers, and are searched from the start. */
#include "generator.h"

int list_add(List *list, const char *item)
{
    /* A list keeps no capacity: it doubles whenever its count is 0 or a power of two. */
    bool must_grow = (list->count & (list->count - 1)) == 0;
    if (must_grow)
        list->items = reallocate((void *)list->items, (2 * (size_t)list->count + 1) * sizeof *list->items);

    list->items[list->count] = item;
    return list->count++;
}

int list_find(const List *list, const char *item)
{
    for (int i = 0; i < list->count; i++)
        if (same(list->items[i], item))
            return i;
    return -1;
}

int list_intern(List *list, const char *item)
{
    int found = list_find(list, item);
    return found >= 0 ? found : list_add(list, item);
}

int map_add(Map *map, const char *key, const char *value)
{
    list_add(&map->values, value);
    return list_add(&map->keys, key);
}

int map_find(const Map *map, const char *key)
{
    return list_find(&map->keys, key);
}

const char *map_get(const Map *map, const char *key)
{
    int found = map_find(map, key);
    return found >= 0 ? map->values.items[found] : NULL;
}

/* The table of digests. It has open addressing, its capacity is a power of two, and it is never more than half full. */
#include "support/digest.h"

enum { FIRST_CAPACITY = 64 };

static Digest key_of(const void *item)
{
    return *(const Digest *)item;
}

/* The slot that holds the item of this key, or else the empty one where it belongs. */
static void **find_slot(const DigestTable *table, Digest key)
{
    size_t mask = table->capacity - 1;
    size_t index = (size_t)key.low & mask;
    while (table->slots[index] && !digest_is_same(key_of(table->slots[index]), key))
        index = (index + 1) & mask;
    return &table->slots[index];
}

void *digest_find(const DigestTable *table, Digest key)
{
    return table->count ? *find_slot(table, key) : NULL;
}

static void grow(DigestTable *table)
{
    DigestTable old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    table->slots = MEMORY_NEW(void *, table->capacity);

    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *find_slot(table, key_of(old.slots[i])) = old.slots[i];
    free((void *)old.slots);
}

void *digest_put(DigestTable *table, void *item)
{
    if (2 * table->count >= table->capacity)
        grow(table);

    void **slot = find_slot(table, key_of(item));
    void *replaced = *slot;
    *slot = item;
    if (!replaced)
        table->count++;
    return replaced;
}

bool digest_put_key(DigestTable *table, Digest key, Arena *arena)
{
    if (digest_find(table, key))
        return false;

    digest_put(table, arena_copy(arena, &key, sizeof key));
    return true;
}

void digest_free_table(DigestTable *table)
{
    free((void *)table->slots);
    *table = (DigestTable){0};
}

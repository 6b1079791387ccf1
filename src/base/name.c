/* The set of names uses open addressing with linear probing. Its capacity is a power of two, and it is at most half
 * full. */
#include "base/name.h"

enum { FIRST_CAPACITY = 256, GROWTH_FACTOR = 4 };

/* Returns the KnownId of a spelling, or KNOWN_NONE. */
static uint16_t find_known(const char *text, size_t length, uint32_t hash)
{
    for (uint32_t slot = hash;; slot++) {
        uint16_t known = known_slots[slot % KNOWN_SLOT_COUNT];
        if (known == KNOWN_NONE)
            return KNOWN_NONE;
        if (known_names[known].length == length && memcmp(known_text(known), text, length) == 0)
            return known;
    }
}

static void grow(Names *names)
{
    uint32_t capacity = names->capacity ? GROWTH_FACTOR * names->capacity : FIRST_CAPACITY;
    Name **slots = ARENA_ARRAY(names->arena, Name *, capacity);

    for (uint32_t i = 0; i < names->capacity; i++) {
        Name *name = names->slots[i];
        if (!name)
            continue;

        uint32_t slot = name->hash;
        while (slots[slot & (capacity - 1)])
            slot++;
        slots[slot & (capacity - 1)] = name;
    }

    names->slots = slots;
    names->capacity = capacity;
}

/* Returns the slot that holds this spelling, or else the free one where it belongs. */
static Name **probe(const Names *names, const char *text, size_t length, uint32_t hash)
{
    for (uint32_t slot = hash;; slot++) {
        Name **entry = &names->slots[slot & (names->capacity - 1)];
        if (!*entry || name_is_spelt(*entry, text, length, hash))
            return entry;
    }
}

static Name *new_name(Names *names, const char *text, size_t length, uint32_t hash)
{
    Name *name = arena_take(names->arena, sizeof *name + length + 1);
    *name = (Name){.hash = hash, .length = (uint32_t)length, .index = names->count++};
    name->known = find_known(text, length, hash);

    memcpy(name->text, text, length);
    name->text[length] = '\0';
    return name;
}

Name *name_find_or_add(Names *names, const char *text, size_t length, uint32_t hash)
{
    if (2 * names->count >= names->capacity)
        grow(names);

    Name **entry = probe(names, text, length, hash);
    if (!*entry)
        *entry = new_name(names, text, length, hash);
    return *entry;
}

Name *name_of_known(Names *names, unsigned known)
{
    return name_intern(names, known_text(known), known_names[known].length);
}

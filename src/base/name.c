#include "base/name.h"

static uint16_t find_word(const char *text, size_t length, uint32_t hash)
{
    for (uint32_t slot = hash;; slot++) {
        uint16_t word = word_slots[slot % WORD_SLOT_COUNT];
        if (!word || (words[word].length == length && memcmp(word_text(word), text, length) == 0))
            return word;
    }
}

static void grow(Names *names)
{
    uint32_t capacity = names->capacity ? 4 * names->capacity : 256;
    Name **slots = ARENA_ARRAY(names->arena, Name *, capacity);
    for (uint32_t i = 0; i < names->capacity; i++) {
        if (!names->slots[i])
            continue;
        uint32_t slot = names->slots[i]->hash;
        while (slots[slot & (capacity - 1)])
            slot++;
        slots[slot & (capacity - 1)] = names->slots[i];
    }
    names->slots = slots;
    names->capacity = capacity;
}

/* The slot that holds this spelling, or else the free one where it belongs. */
static Name **probe(const Names *names, const char *text, size_t length, uint32_t hash)
{
    for (uint32_t slot = hash;; slot++) {
        Name **entry = &names->slots[slot & (names->capacity - 1)];
        if (!*entry || name_is_spelt(*entry, text, length, hash))
            return entry;
    }
}

Name *name_find_or_add(Names *names, const char *text, size_t length, uint32_t hash)
{
    if (2 * names->count >= names->capacity)
        grow(names);
    Name **entry = probe(names, text, length, hash);
    if (*entry)
        return *entry;
    Name *name = *entry = arena_take(names->arena, sizeof *name + length + 1);
    *name = (Name){.hash = hash, .length = (uint32_t)length, .index = names->count++};
    name->word = find_word(text, length, hash);
    memcpy(name->text, text, length);
    name->text[length] = '\0';
    return name;
}

Name *name_of_word(Names *names, unsigned word)
{
    return name_intern(names, word_text(word), words[word].length);
}

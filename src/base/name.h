/* Interned names. Equal spellings share one Name, which carries all that the name means at the moment: its word in the
 * generated tables, its macro and its innermost symbol. Nothing is ever looked up by text a second time. */
#ifndef DEMI_BASE_NAME_H
#define DEMI_BASE_NAME_H

#include "base/arena.h"
#include "base/hash.h"

#include "language_ids.h"

typedef struct {
    uint16_t first, count;
} Span;

/* A name that means something before a shader declares anything, with its rows in each table. */
typedef struct {
    uint32_t text;
    uint16_t length, extension;
    Span keywords, functions, variables, layouts;
} Word;

extern const Word words[];
extern const uint16_t word_slots[];
extern const char table_text[];

static inline const char *word_text(unsigned word)
{
    return table_text + words[word].text;
}

typedef struct Name {
    struct Macro *macro;
    struct Symbol *symbol;
    uint32_t hash, length;
    uint32_t index; /* in order of first appearance */
    uint16_t word;
    uint16_t parameter; /* counted from 1, while a macro with this parameter is being defined */
    char text[];
} Name;

typedef struct {
    Arena *arena;
    Name **slots;
    uint32_t count, capacity;
} Names;

Name *name_of_word(Names *names, unsigned word);
Name *name_find_or_add(Names *names, const char *text, size_t length, uint32_t hash);

static inline bool name_is_spelt(const Name *name, const char *text, size_t length, uint32_t hash)
{
    return name->hash == hash && name->length == length && memcmp(name->text, text, length) == 0;
}

/* Most names are known, and lie in the first slot that is tried. That case is inline for the scanner's sake. */
static inline Name *name_intern(Names *names, const char *text, size_t length)
{
    uint32_t hash = hash_bytes(text, length);
    Name *name = names->capacity ? names->slots[hash & (names->capacity - 1)] : NULL;
    return name && name_is_spelt(name, text, length, hash) ? name : name_find_or_add(names, text, length, hash);
}

#endif

/* Interned names. Equal spellings share one Name, which carries all that the name means at the moment: its rows in the
 * generated tables, its macro and its innermost symbol. So a name's text is looked up only once, by the scanner. */
#ifndef DEMI_BASE_NAME_H
#define DEMI_BASE_NAME_H

#include "base/arena.h"
#include "base/hash.h"

#include "language_ids.h"

/* A run of rows in one of the generated tables. */
typedef struct {
    uint16_t first, count;
} Span;

/* A name that means something before a shader declares anything, with its rows in each table. Its index in known_names
 * is its KnownId. builtins/names.def lists those that the sources refer to, and their order there means nothing. */
typedef struct {
    uint32_t text;              /* an offset in table_text */
    uint16_t length, extension; /* of its text; and its ExtensionId, if it names an extension */
    Span keywords, functions, variables, layouts;
} KnownName;

extern const KnownName known_names[];
extern const uint16_t known_slots[]; /* a hash table of KnownIds, probed linearly from hash_bytes */
extern const char table_text[];      /* all the strings of the generated tables, each ended by a NUL */

static inline const char *known_text(unsigned known)
{
    return table_text + known_names[known].text;
}

typedef struct Name {
    struct Macro *macro;   /* null unless it is #defined */
    struct Symbol *symbol; /* its innermost declaration, or null */
    uint32_t hash, length;
    uint32_t index;     /* in order of first appearance */
    uint16_t known;     /* its KnownId, or KNOWN_NONE */
    uint16_t parameter; /* its position from 1, while a macro with this parameter is being defined; else 0 */
    char text[];        /* ended by a NUL */
} Name;

/* A set of names. One that is zeroed but for its arena is empty. */
typedef struct {
    Arena *arena;
    Name **slots;
    uint32_t count, capacity;
} Names;

/* Interns the spelling of a KnownId. */
Name *name_of_known(Names *names, unsigned known);

/* The slow path of name_intern. */
Name *name_find_or_add(Names *names, const char *text, size_t length, uint32_t hash);

static inline bool name_is_spelt(const Name *name, const char *text, size_t length, uint32_t hash)
{
    return name->hash == hash && name->length == length && memcmp(name->text, text, length) == 0;
}

/* Returns the one Name with this spelling. Most names have been seen before, and lie in the first slot that is tried.
 * That case is inline, since the scanner meets it for nearly every identifier. */
static inline Name *name_intern(Names *names, const char *text, size_t length)
{
    uint32_t hash = hash_bytes(text, length);
    Name *name = names->capacity ? names->slots[hash & (names->capacity - 1)] : NULL;
    if (name && name_is_spelt(name, text, length, hash))
        return name;
    return name_find_or_add(names, text, length, hash);
}

#endif

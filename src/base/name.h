/* Interned names. Equal spellings share one Name, which carries all that the name means at the moment: its word in the
 * generated tables, its macro and its innermost symbol. Nothing is ever looked up by text a second time. */
#ifndef DEMI_BASE_NAME_H
#define DEMI_BASE_NAME_H

#include "base/arena.h"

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

Name *name_intern(Names *names, const char *text, size_t length);
Name *name_of_word(Names *names, unsigned word);

#endif

/* What an editor wants to know of a source: where each name is declared and used, and which groups are inactive.
 *
 * The phases only take notes, with pointers to what they have anyway. api/index/ makes sense of them afterwards.
 * Without an index a note costs one test. */
#ifndef DEMI_BASE_INDEX_H
#define DEMI_BASE_INDEX_H

#include "base/source.h"

/* The comments say what a note's `what` points to. */
typedef enum {
    NOTE_SYMBOL,    /* a Symbol */
    NOTE_PARAMETER, /* a Symbol, which has a note of the first kind too if its function has a body */
    NOTE_SWIZZLE,   /* its Type */
    NOTE_MEMBER,    /* a Member */
    NOTE_FUNCTION,  /* a Function */
    NOTE_CALLED,    /* nothing: the name is called, and may be a built-in function's */
    NOTE_MACRO,     /* nothing */
    NOTE_LITERAL,   /* an Expr; the name is its spelling */
    NOTE_NO_FIELD,  /* the Type before a dot, which has no field of this name */
} NoteKind;

typedef struct {
    NoteKind kind;
    bool is_declaration;
    Location at;
    Location scope_end; /* for the declaration of a symbol that is not global; else 0 */
    const Name *name;
    const void *what;
} IndexNote;

typedef struct {
    Arena *arena;
    VECTOR(IndexNote) notes;
    VECTOR(uint32_t) open_declarations; /* the notes of the symbols of all open scopes, in order of declaration */
    VECTOR(SourceRange) inactive;       /* from the directive before each such group to the one after it */
    const Location *reading_at;         /* where the parser is */
} Index;

void index_add(Index *index, IndexNote note);

/* The index may be null in each of these. */

static inline void index_use(Index *index, NoteKind kind, Location at, const Name *name, const void *what)
{
    if (index)
        index_add(index, (IndexNote){.kind = kind, .at = at, .name = name, .what = what});
}

static inline void index_declare(Index *index, NoteKind kind, Location at, const Name *name, const void *what)
{
    if (index)
        index_add(index, (IndexNote){.kind = kind, .is_declaration = true, .at = at, .name = name, .what = what});
}

/* Ends the scopes of all but the first `count` symbols that are open. */
void index_close_scopes(Index *index, uint32_t count);

/* Gives the latest declaration of a symbol with this name its own place. A block's instance needs that. */
void index_move_declaration(Index *index, const Name *name, Location at);

#endif

/* Source files and locations.
 *
 * A location is one number, which stands for one byte. Each inclusion of a file owns a range of locations in the lower
 * half of the space. Each expansion of a macro owns a range in the upper half, for the bytes of the macro's body. Both
 * record the location that they came from. Lines and columns are worked out only when they are asked for.
 *
 * A splice is a place where a backslash and a newline have been removed, so that two lines are joined. */
#ifndef DEMI_BASE_SOURCE_H
#define DEMI_BASE_SOURCE_H

#include "base/name.h"
#include "base/vector.h"

typedef uint32_t Location; /* 0 is nowhere */

/* A run of tokens, from the one at `first` to the end of the one at `last`. */
typedef struct {
    Location first, last;
} SourceRange;

/* What a #line directive says of the lines after it. */
typedef struct {
    uint32_t offset;    /* in the file, of the first byte that it applies to */
    int64_t line_shift; /* added to a line's number in the file */
    const char *name;
    int32_t number; /* the value of __FILE__ */
} LineMark;

/* One inclusion of a file. */
typedef struct {
    const char *name;
    char *
        text; /* with no byte order mark or lone CR, with continued lines joined, and with two NULs after it for flex */
    uint32_t size;
    Location start;               /* of its first byte */
    Location included_at;         /* its #include; 0 for a main file and for the command line's macros */
    VECTOR(uint32_t) splices;     /* offsets, ascending */
    VECTOR(uint32_t) line_starts; /* offsets, ascending; found when they are first needed */
    VECTOR(LineMark) marks;
} SourceFile;

/* One expansion of a macro. */
typedef struct {
    Location start;  /* the first of its own locations */
    Location parent; /* the macro's name where it was expanded, which may lie in another expansion */
    Location use;    /* the name of the outermost macro around it, which lies in a file */
    Location body;   /* the place in the macro's definition that `start` stands for */
    const Name *macro;
} Expansion;

typedef struct {
    Arena *arena;
    VECTOR(SourceFile *) files;
    VECTOR(Expansion) expansions;
    uint32_t file_bytes, expansion_bytes; /* how many locations have been given out */
} Sources;

/* A location as people count it. */
typedef struct {
    SourceFile *file;
    const char *name;      /* the file's, unless #line says otherwise */
    int32_t number;        /* the value of __FILE__ */
    uint32_t line, column; /* from 1; the column in bytes */
    const char *line_text; /* not ended by a NUL */
    uint32_t line_length;
    uint32_t file_line; /* the line as if there were no #line */
} Position;

/* Copies a file's name and text, and gives the text its locations. */
SourceFile *source_add_file(Sources *sources, const char *name, const char *text, size_t size, Location included_at);

/* Separates the two lines that were joined at `splice`, which is one of the file's and ends a comment. */
void source_undo_splice(Arena *arena, SourceFile *file, uint32_t splice);

/* Gives new locations to the part of a macro's definition from `body` to `body + size`, and returns the first. */
Location source_add_expansion(Sources *sources, const Name *macro, Location parent, Location body, uint32_t size);

/* Returns the expansion that `at` lies in, or null if it lies in a file. */
const Expansion *source_expansion(const Sources *sources, Location at);

/* Returns where the token at `at`, which lies in this expansion, is written in the macro's definition. */
static inline Location expansion_origin(const Expansion *expansion, Location at)
{
    return expansion->body + (at - expansion->start);
}

/* For a location in an expansion, returns where a file names the outermost macro. Returns any other as it is. */
Location source_outermost_use(const Sources *sources, Location at);

/* For a location in an expansion, this is the position of the outermost use. For location 0, `file` is null. */
Position source_position(Sources *sources, Location at);

/* Carries out a #line that ends at `at`: the next line has the number `line`. A null `name` keeps the file's name. */
void source_mark_line(Sources *sources, Location at, int64_t line, const char *name, int32_t number);

#endif

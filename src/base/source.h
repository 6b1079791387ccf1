/* Source files and locations.
 *
 * A location is one number. Each inclusion of a file owns a range of them, a byte each. So does each expansion of a
 * macro, in the upper half of the space, for the bytes of the macro's body. Both record their parent. Lines and columns
 * are found only when asked for. */
#ifndef DEMI_BASE_SOURCE_H
#define DEMI_BASE_SOURCE_H

#include "base/name.h"
#include "base/vector.h"

typedef uint32_t Location; /* 0 is nowhere */

/* What a #line directive says of the lines after it. */
typedef struct {
    uint32_t offset;
    int64_t line_shift;
    const char *name;
    int32_t number; /* __FILE__ */
} LineMark;

typedef struct {
    const char *name;
    char *text; /* without a BOM or continuations, with no lone CR, and followed by two NULs for flex */
    uint32_t size;
    Location start, included_at;
    VECTOR(uint32_t) splices;     /* where a continued line was joined */
    VECTOR(uint32_t) line_starts; /* built on demand */
    VECTOR(LineMark) marks;
} SourceFile;

typedef struct {
    Location start;
    Location parent, use; /* the macro's name where it was met, and that of the outermost macro, in a file */
    Location body;        /* what `start` stands for in the definition */
    const Name *macro;
} Expansion;

typedef struct {
    Arena *arena;
    VECTOR(SourceFile *) files;
    VECTOR(Expansion) expansions;
    uint32_t file_bytes, expansion_bytes; /* locations given out so far */
} Sources;

typedef struct {
    SourceFile *file;
    const char *name; /* the file's, unless #line says otherwise */
    int32_t number;
    uint32_t line, column; /* from 1; the column in bytes */
    const char *line_text;
    uint32_t line_length;
    uint32_t file_line; /* as if there were no #line */
} Position;

SourceFile *source_add_file(Sources *sources, const char *name, const char *text, size_t size, Location included_at);

/* Parts two lines again that were joined at the end of a comment. `splice` is one of the file's. */
void source_undo_splice(Arena *arena, SourceFile *file, uint32_t splice);

/* Returns the location that stands for `body`. The `size` after it follow suit. */
Location source_add_expansion(Sources *sources, const Name *macro, Location parent, Location body, uint32_t size);

/* Null if `at` lies in a file. */
const Expansion *source_expansion(const Sources *sources, Location at);

/* Where the token at `at`, which lies in this expansion, is written in the macro's definition. */
static inline Location expansion_origin(const Expansion *expansion, Location at)
{
    return expansion->body + (at - expansion->start);
}

/* For a location in a macro, the position of the outermost use. `file` is null for location 0. */
Position source_position(Sources *sources, Location at);

/* Makes the line after `at` line `line`. A null `name` keeps the name. */
void source_mark_line(Sources *sources, Location at, int64_t line, const char *name, int32_t number);

#endif

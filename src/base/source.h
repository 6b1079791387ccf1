/* Source files and locations.
 *
 * A location is one number. Each inclusion of a file owns a range of them, a byte each; each macro expansion owns one
 * location in the upper half of the space. Both record their parent. Lines and columns are found only when asked for.
 */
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
    Location parent, definition;
} Expansion;

typedef struct {
    Arena *arena;
    VECTOR(SourceFile *) files;
    VECTOR(Expansion) expansions;
    Location next;
} Sources;

typedef struct {
    SourceFile *file;
    const char *name; /* the file's, unless #line says otherwise */
    int32_t number;
    uint32_t line, column; /* from 1; the column in bytes */
    const char *line_text;
    uint32_t line_length;
} Position;

SourceFile *source_add_file(Sources *sources, const char *name, const char *text, size_t size, Location included_at);
Location source_add_expansion(Sources *sources, Location parent, Location definition);

/* Null if `at` lies in a file. */
const Expansion *source_expansion(const Sources *sources, Location at);

/* For a location in a macro, the position of the outermost use. `file` is null for location 0. */
Position source_position(Sources *sources, Location at);

/* Makes the line after `at` line `line`. A null `name` keeps the name. */
void source_mark_line(Sources *sources, Location at, int64_t line, const char *name, int32_t number);

#endif

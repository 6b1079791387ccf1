/* What a manifest is made of, for the manifest_*.c files alone. */
#ifndef DEMI_BATCH_MANIFEST_PARTS_H
#define DEMI_BATCH_MANIFEST_PARTS_H

#include "batch/manifest.h"

#define MANIFEST_HEADING "demi-manifest"

typedef struct {
    const char *label, *condition; /* the second is AXIS=LABEL */
    WordList flags;
} Choice;

typedef struct {
    const char *name;
    LIST(Choice) choices;
    unsigned line;
} Axis;

typedef struct {
    size_t axis;
    const bool *holds; /* for each choice */
} Condition;

typedef LIST(Condition) Exclusion;

/* A `shader` line and those below it, or the head: the lines above the first. An entry starts with the head's settings
 * and axes; the head's flags and exclusions apply beside its own. */
typedef struct {
    ManifestDialect dialect;
    const char *folder, *output;
    unsigned line, output_line;
    WordList sources, flags;
    LIST(Axis *) axes;
    LIST(Exclusion) exclusions;
} Entry;

/* A permutation's number has a digit for each axis, and the last axis counts fastest. */
typedef struct {
    const Entry *entry;
    uint32_t source, permutation;
} JobIndex;

typedef struct {
    WordList flags;
    unsigned line;
} FlagLine;

struct Manifest {
    Pool pool;
    const char *path, *error;
    Entry head;
    LIST(JobIndex) jobs;
    LIST(FlagLine) flag_lines;
    WordList folders;
    size_t permutation_count; /* before exclusions */
};

/* manifest_read.c: keeps the first mistake, and returns false. */
bool manifest_fail(Manifest *manifest, unsigned line, const char *pattern, ...) PRINTF_LIKE(3);

/* manifest_words.c: splitting moves `text` to the end of the line, and returns null or what is wrong with it. */
const char *manifest_split_line(Pool *pool, const char **text, WordList *words);

/* manifest_sources.c: puts the shaders that they hold in the place of an entry's folders. */
bool manifest_find_sources(Manifest *manifest, Entry *entry);

/* manifest_jobs.c */
bool manifest_add_jobs(Manifest *manifest, Entry *entry);
bool manifest_is_placeholder(const char *name);

/* The pattern that gives this very output. */
const char *manifest_quote_output(Pool *pool, const char *output);

#endif

/* What a manifest is made of. Only this folder includes it. A function that returns false has called manifest_fail. */
#ifndef DEMI_MANIFEST_INTERNAL_H
#define DEMI_MANIFEST_INTERNAL_H

#include "manifest/manifest.h"

#define MANIFEST_HEADING "demi-manifest"

typedef struct {
    const char *label;
    const char *condition; /* AXIS=LABEL */
    Strings flags;
} Choice;

typedef struct {
    const char *name;
    VECTOR(Choice) choices;
    unsigned line;
} Axis;

/* The choices of an axis from `start` up to, but not including, `end`. */
typedef struct {
    size_t start, end;
} Range;

typedef VECTOR(Range) Ranges;

/* One word of an `exclude` line. */
typedef struct {
    size_t axis;    /* an index among the entry's axes */
    Ranges choices; /* those that meet the condition; the ranges are sorted, and do not touch */
} Condition;

/* An `exclude` line. It has at most one condition for each axis. */
typedef VECTOR(Condition) Exclusion;

/* A `shader` line and the lines below it. The lines above the first `shader` make an Entry too, called the head.
 *
 * An entry starts with a copy of the head's dialect, folder, output and axes. The head's flags and exclusions are not
 * copied, but apply beside the entry's own. */
typedef struct {
    demi_dialect dialect;
    const char *folder;
    const char *output; /* a pattern; null for the default */
    unsigned line;
    unsigned output_line;
    Strings sources;
    Strings flags;
    VECTOR(Axis *) axes;
    VECTOR(Exclusion) exclusions;

    /* Set by exclusions_apply. */
    size_t permutation_count;
    bool *is_excluded; /* for each permutation, whether one of the entry's own exclusions leaves it out */
} Entry;

/* All that is kept for a job. A permutation's number has a digit for each axis, which is the index of a choice. The
 * last axis has the lowest digit. */
typedef struct {
    const Entry *entry;
    uint32_t source; /* an index among the entry's sources */
    uint32_t permutation;
} JobIndex;

/* A JobIndex, decoded. */
typedef struct {
    const Entry *entry;
    const char *source;
    const Choice *choices[MANIFEST_MOST_AXES]; /* one for each of the entry's axes */
} Permutation;

/* The flags that one line gives. */
typedef struct {
    Strings flags;
    unsigned line;
} FlagLine;

struct Manifest {
    Arena arena;
    const char *path;
    const char *error;
    Entry head;
    VECTOR(JobIndex) jobs;
    VECTOR(FlagLine) flag_lines;
    Strings folders;
    size_t permutation_count; /* of all the sources so far, before exclusions */
};

/* manifest.c */

Manifest *manifest_new(void);

/* Records a mistake, unless there has been one already, and returns false. Line 0 stands for no line. */
bool manifest_fail(Manifest *manifest, unsigned line, const char *pattern, ...) PRINTF_LIKE(3);

/* sources.c: replaces each folder among the entry's sources by the shaders in and below it. */
bool sources_expand_folders(Manifest *manifest, Entry *entry);

/* exclusions.c */

/* Adds the condition that the entry's axis of this index has, or has not, one of the `named` choices. Those are ranges
 * of one choice each, in any order. */
void exclusion_add_condition(Arena *arena, const Entry *entry, Exclusion *exclusion, size_t axis, Ranges named,
                             bool is_negated);

/* Finds which permutations are excluded, unless it has done so already. Their number must be within the limit. */
void exclusions_apply(Arena *arena, Entry *entry);

/* output_pattern.c */

/* Whether {NAME} has a meaning in every pattern, so that no axis may have this name. */
bool output_pattern_reserves(const char *name);

/* Adds the output that the entry's pattern gives. Returns null, or the part of the pattern that is wrong. */
const char *output_pattern_expand(Text *output, const Permutation *permutation);

/* The pattern that gives exactly this output. */
const char *output_pattern_quote(Arena *arena, const char *output);

/* jobs.c: adds the jobs of an entry that is complete. */
bool jobs_add_entry(Manifest *manifest, Entry *entry);

#endif

/* Manifests: the lists of jobs that docs/build.md describes. Nothing here compiles or prints.
 *
 *     Manifest *manifest = manifest_read("shaders.demi");
 *     if (manifest_error(manifest))
 *         fprintf(stderr, "%s\n", manifest_error(manifest));
 *
 *     Arena scratch = arena_new();
 *     for (size_t i = 0; i < manifest_job_count(manifest); i++) {
 *         ManifestJob job = manifest_job(manifest, i, &scratch);
 *         ...
 *         arena_clear(&scratch);
 *     }
 *     arena_release(&scratch);
 *     manifest_free(manifest); */
#ifndef DEMI_MANIFEST_MANIFEST_H
#define DEMI_MANIFEST_MANIFEST_H

#include "demi/demi.h"
#include "manifest/words.h"

enum { MANIFEST_VERSION = 1, MANIFEST_MOST_PERMUTATIONS = 1 << 22, MANIFEST_MOST_AXES = 64 };

/* One compilation. Any of its paths may be absolute. */
typedef struct {
    demi_dialect dialect;
    const char *folder; /* where the job runs, relative to the current folder */
    const char *source; /* relative to `folder` */
    const char *output; /* relative to the build's output folder. It is also the job's name */
    Strings flags;      /* all but the source and -o. In demi's dialect they always name a target */
    Strings choices;    /* AXIS=LABEL, for each axis */
    unsigned line;      /* of its `shader` line; 0 if its manifest was not read from a file */
} ManifestJob;

typedef struct Manifest Manifest;

/* Making a manifest. These never return null: ask manifest_error whether they succeeded. */

Manifest *manifest_read(const char *path);

/* As if a manifest in the current folder named just this shader, or this folder of shaders. */
Manifest *manifest_of_shaders(const char *path);

/* The same for several paths, and a manifest in `folder`. That string must outlast the manifest. */
Manifest *manifest_of_paths(const char *folder, const char *const *paths, size_t count);

/* A manifest of one job, whose strings must outlast it. A null `output` stands for the default name. The job's
 * `choices` and `line` are ignored. */
Manifest *manifest_of_job(const ManifestJob *job);

void manifest_free(Manifest *manifest);

/* Questions about a manifest. Any number of threads may ask at once. */

/* The first mistake, as "PATH:LINE: error: ...", or null. A manifest with a mistake has no jobs. */
const char *manifest_error(const Manifest *manifest);

/* A manifest keeps only a few bytes for each job, and expands one when it is asked for. The job's strings lie partly in
 * the arena and partly in the manifest. */
size_t manifest_job_count(const Manifest *manifest);
ManifestJob manifest_job(const Manifest *manifest, size_t index, Arena *arena);

/* The job's `output` alone, which costs less. */
const char *manifest_job_output(const Manifest *manifest, size_t index, Arena *arena);

/* The file that the manifest was read from, or null if there is none. */
const char *manifest_path(const Manifest *manifest);

/* The folders that were searched for shaders. */
Strings manifest_folders(const Manifest *manifest);

/* The line that holds this one of a job's flags, or 0 if none does. It is found by its address, not by its text. */
unsigned manifest_line_of_flag(const Manifest *manifest, const char *flag);

/* Writing a manifest */

/* Adds one job to a file, which it creates if need be. Many processes may do so at once. The job is given as for
 * manifest_of_job, except that its `folder` is relative to the manifest's. A failure leaves its reason in errno. */
bool manifest_append(const char *path, const ManifestJob *job);

/* Whether jobs can be added without spoiling the file: it is missing, is empty or starts as a manifest does. */
bool manifest_may_append(const char *path);

/* A dialect's name, which is that of its program, and the dialect of such a name. */
const char *manifest_dialect_name(demi_dialect dialect);
bool manifest_find_dialect(const char *name, demi_dialect *dialect);

#endif

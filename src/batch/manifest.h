/* Manifests: the lists of jobs that docs/build.md describes. Nothing here compiles or prints.
 *
 *     Manifest *manifest = manifest_read("shaders.demi");
 *     if (manifest_error(manifest))
 *         fprintf(stderr, "%s\n", manifest_error(manifest));
 *     for (size_t i = 0; i < manifest_job_count(manifest); i++) {
 *         Pool pool = {0};
 *         ManifestJob job = manifest_job(manifest, i, &pool);
 *         ...
 *         pool_free(&pool);
 *     }
 *     manifest_free(manifest); */
#ifndef DEMI_BATCH_MANIFEST_H
#define DEMI_BATCH_MANIFEST_H

#include "batch/memory.h"

enum { MANIFEST_VERSION = 1, MANIFEST_MOST_PERMUTATIONS = 1 << 22, MANIFEST_MOST_AXES = 64 };

/* Whose flags a job has. */
typedef enum { MANIFEST_DEMI, MANIFEST_GLSLANG, MANIFEST_GLSLC } ManifestDialect;

typedef struct {
    ManifestDialect dialect;
    const char *folder; /* where the job runs: absolute, or from the current folder */
    const char *source; /* absolute, or from `folder` */
    const char *output; /* absolute, or from the build's output folder. It is also the job's name */
    WordList flags;     /* all but the source and -o. In demi's dialect they always name a target */
    WordList choices;   /* AXIS=LABEL, for each axis */
    unsigned line;      /* of its `shader` line; 0 if it comes from no manifest */
} ManifestJob;

typedef struct Manifest Manifest;

/* These never return null. The second takes a shader, or a folder of them, as if a manifest named just that. */
Manifest *manifest_read(const char *path);
Manifest *manifest_of_shaders(const char *path);

/* Several such paths. The jobs run in the deepest folder that the paths' spellings share. */
Manifest *manifest_of_paths(const char *const *paths, size_t count);

/* One job, given as for manifest_append but with its folder from the current one. Its text must outlast the manifest.
 */
Manifest *manifest_of_job(const ManifestJob *job);
void manifest_free(Manifest *manifest);

/* The first mistake, as "PATH:LINE: error: ...", or null. A manifest with a mistake has no jobs. */
const char *manifest_error(const Manifest *manifest);

/* A job is spelled out only when it is asked for, and any number of threads may ask. Its text is in the pool and the
 * manifest. */
size_t manifest_job_count(const Manifest *manifest);
ManifestJob manifest_job(const Manifest *manifest, size_t index, Pool *pool);
const char *manifest_job_output(const Manifest *manifest, size_t index, Pool *pool);

/* The file, or null for a manifest that was not read from one; and the folders that were searched for shaders. */
const char *manifest_path(const Manifest *manifest);
WordList manifest_folders(const Manifest *manifest);

/* The line that holds one of a job's flags, which is known by its address; 0 if none does. */
unsigned manifest_line_of_flag(const Manifest *manifest, const char *flag);

/* Adds one job to a file, which it starts if need be. Many processes may do so at once. `folder` must be absolute or
 * from the manifest's folder, `output` absolute or from the output folder, or null for the usual name, and `choices`
 * and `line` are not used. A failure leaves its reason in errno. */
bool manifest_append(const char *path, const ManifestJob *job);

/* Adds a blank and the word, in quotes if a manifest would need them. */
void manifest_add_word(String *line, const char *word);

/* A dialect's name, which is its program's, and the reverse. */
const char *manifest_dialect_name(ManifestDialect dialect);
bool manifest_find_dialect(const char *name, ManifestDialect *dialect);

#endif

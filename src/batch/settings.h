/* The command line of demi build. */
#ifndef DEMI_BATCH_SETTINGS_H
#define DEMI_BATCH_SETTINGS_H

#include "batch/manifest.h"

/* An ordinary flag for every job. A path in it is from the current folder, and each job has its own way there. */
typedef struct {
    const char *text, *path; /* the argument is the two together; the second may be null */
} SharedFlag;

typedef struct {
    WordList manifests, shaders;
    ManifestJob job; /* of --job, if it has a source */
    LIST(SharedFlag) flags;

    const char *output_folder;
    const char *cache, *embed, *depfile, *depfile_target, *ninja; /* each may be null */
    unsigned thread_count, shard, shard_count;                    /* shards count from 0 here */
    bool has_no_cache, reflects, only_embeds, only_lists, lists_identical, shows_all, is_quiet, wants_help;
} Settings;

/* `arguments` starts after "build". False once it has complained. */
bool settings_parse(Settings *settings, size_t count, char **arguments, Pool *pool);
void settings_print_help(void);

/* The shared flags, for a job that runs in `folder`. */
WordList settings_flags(const Settings *settings, const char *folder, Pool *pool);

#endif

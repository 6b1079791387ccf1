/* The command line of demi build. */
#ifndef DEMI_DEMI_BUILD_OPTIONS_H
#define DEMI_DEMI_BUILD_OPTIONS_H

#include "manifest/manifest.h"

/* An argument that is added to every job: `text`, followed directly by `path` if there is one. The path is relative to
 * the current folder, so it is spelled anew for each folder that jobs run in. */
typedef struct {
    const char *text;
    const char *path;
} SharedFlag;

typedef struct {
    /* What to build. */
    Strings manifests;
    Strings shaders;    /* files and folders */
    const char *folder; /* that those are found and named from */
    ManifestJob job;    /* of --job; without that its source is null */
    VECTOR(SharedFlag) shared_flags;
    unsigned shard; /* counted from 0 */
    unsigned shard_count;

    /* Where the jobs write. */
    const char *output_folder;
    const char *boundary; /* the output folder's resolved path, if no job may write outside it; or else null */
    bool writes_anywhere;
    bool reflects;

    /* The shared outputs. Each is null if it is not wanted. */
    const char *embed; /* without .c or .h */
    const char *depfile;
    const char *depfile_target;
    const char *ninja;

    /* How to build. */
    const char *cache_folder;
    const char *cache_name; /* of this shard's files in that folder */
    bool has_no_cache;
    unsigned thread_count;
    bool only_embeds;
    bool is_unchecked;

    /* What to print. */
    bool wants_help;
    bool only_lists;
    bool lists_identical;
    bool shows_all_messages;
    bool is_quiet;
} BuildOptions;

/* Returns false once it has printed what is wrong. The options' strings lie in the arena or in the arguments. */
bool build_options_parse(BuildOptions *options, Strings arguments, Arena *arena);

void build_options_print_help(Arena *arena);

#endif

/* What the parts of a build share. A function that returns false has said why. */
#ifndef DEMI_BATCH_BUILD_H
#define DEMI_BATCH_BUILD_H

#include "batch/cache.h"
#include "batch/report.h"
#include "batch/tools.h"

#define REFLECTION_SUFFIX ".json"

typedef struct {
    Settings settings;
    Pool pool; /* for the main thread */
    Plan plan;
    Digest compiler; /* of its version and its program */
    Inputs inputs;
    Cache *cache;
    Tools *tools;
    Report *report;
} Build;

/* workers.c: settles every task. */
void workers_run(Build *build);

/* embed.c: the tasks must all have their modules, unless the build only embeds. */
bool embed_write(Build *build);
WordList embed_paths(const Settings *settings, Pool *pool);

/* depfile.c */
bool depfile_write(Build *build);

/* ninja.c */
bool ninja_write(Build *build);

#endif

/* What the parts of a build share. Only this folder includes it. A function that returns false has printed why. */
#ifndef DEMI_DEMI_BUILD_INTERNAL_H
#define DEMI_DEMI_BUILD_INTERNAL_H

#include "demi/build/cache.h"
#include "demi/build/errors.h"
#include "demi/build/report.h"
#include "demi/build/tool_cache.h"

typedef struct {
    Arena arena; /* only the main thread may allocate in it */
    BuildOptions options;
    TaskList tasks;
    Digest compiler; /* of demi's version and of its program's bytes; zero until the cache is opened */

    /* Any thread may use these. */
    Inputs inputs;
    Cache *cache;
    ToolCache *tool_cache;
    Report *report;
} Build;

/* What is done to each task that is still waiting. */
typedef enum {
    PASS_SURVEY,  /* ask the cache whether it is up to date */
    PASS_SCAN,    /* preprocess it, so that the files which it includes are among the build's inputs */
    PASS_COMPILE, /* unless it is up to date, compile it and write its files, or with --embed-only compare them */
} Pass;

/* worker_pool.c: returns when the threads have taken every waiting task through the pass. */
void worker_pool_run(Build *build, const TaskList *tasks, Pass pass);

/* guard.c: these return false if an output would replace an input or another output. */

bool guard_before_jobs(Build *build);

/* Checks the shared outputs again, once every file that the jobs include is known. */
bool guard_after_jobs(Build *build);

/* embed.c: every task must have been compiled or be up to date, unless the build is --unchecked. */
bool embed_is_up_to_date(Build *build);
bool embed_write(Build *build);

/* depfile.c */

/* Whether the depfile can name every path that is known before the jobs run, which is all but the included files. */
bool depfile_check(Build *build);

/* Every task must have been compiled or be up to date. */
bool depfile_write(Build *build);

/* ninja.c */
bool ninja_write(Build *build);

/* summary.c: prints how many jobs came to what, and which modules are identical. */
void summary_print(const Build *build, double seconds);

#endif

/* The build's index: a few words for each job of all its manifests. */
#ifndef DEMI_BATCH_PLAN_H
#define DEMI_BATCH_PLAN_H

#include "batch/inputs.h"
#include "batch/settings.h"

typedef enum { TASK_WAITING, TASK_COMPILED, TASK_UP_TO_DATE, TASK_FAILED, TASK_STATE_COUNT } TaskState;

typedef struct {
    Digest name; /* of its output */
    const Manifest *manifest;
    uint32_t index;

    /* What came of it. */
    TaskState state;
    Digest module, reflection; /* of their bytes */
    const Probes *probes;
} Task;

typedef struct {
    LIST(Manifest *) manifests;
    Task *tasks; /* this shard's, in the manifests' order */
    size_t count;
    DigestTable by_name;
} Plan;

/* False once it has complained. Free the plan either way. */
bool plan_make(Plan *plan, const Settings *settings, Pool *pool);
void plan_free(Plan *plan);

/* What the list of jobs was made from: the manifests, and the folders that were searched for shaders. Each comes once.
 */
WordList plan_origins(const Plan *plan, Pool *pool);

/* For each task, the first one that has the same module, or null if that is itself. Free the array. */
const Task **plan_find_twins(const Plan *plan);

static inline const char *task_output(const Task *task, Pool *pool)
{
    return manifest_job_output(task->manifest, task->index, pool);
}

/* Spells out jobs, with the command line's flags. Those differ from folder to folder, so it keeps the latest's. */
typedef struct {
    const Settings *settings;
    Pool pool;
    const char *folder;
    WordList flags;
} Speller;

ManifestJob task_job(const Task *task, Speller *speller, Pool *pool);

/* "MANIFEST:LINE", or "demi" if there is no such line. */
const char *task_place(const Task *task, unsigned line, Pool *pool);

#endif

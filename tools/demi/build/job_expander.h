/* From a task to the job that it stands for, and from that to an ordinary command line. */
#ifndef DEMI_DEMI_BUILD_JOB_EXPANDER_H
#define DEMI_DEMI_BUILD_JOB_EXPANDER_H

#include "demi/build/task_list.h"

/* Spelling the shared flags for a folder asks the file system, and jobs in a row mostly run in the same folder. So an
 * expander keeps the flags of the latest. Each thread needs its own. */
typedef struct {
    const BuildOptions *options;
    Arena arena;
    const char *folder;
    Strings shared_flags;
} JobExpander;

JobExpander job_expander_start(const BuildOptions *options);
void job_expander_free(JobExpander *expander);

/* The task's job, with the shared flags after its own. It is valid until the expander is next used. */
ManifestJob job_expand(JobExpander *expander, const Task *task, Arena *arena);

/* The shared flags, as a job that runs in `folder` must spell them. */
Strings job_shared_flags(const BuildOptions *options, const char *folder, Arena *arena);

/* The arguments of the ordinary command that does the job. The first two are -o and the output. */
Strings job_arguments(const BuildOptions *options, const ManifestJob *job, Arena *arena);

#endif

/* The state of one of a build's threads, for worker_pool.c, worker.c and job.c alone. */
#ifndef DEMI_DEMI_BUILD_WORKER_H
#define DEMI_DEMI_BUILD_WORKER_H

#include "demi/build/internal.h"
#include "demi/build/job_expander.h"
#include "demi/build/slab.h"

typedef struct {
    Build *build;
    bool has_colour; /* the standard error is a terminal that wants it */
    JobExpander expander;
    Slab slab;

    /* Jobs in a row mostly have the same source and the same probes, so the latest of each is kept. A source is kept no
     * longer than that, so that memory does not grow with the number of sources. */
    InputFile source;
    struct {
        const Probes *probes;
        const char *folder;
        Digest digest;
    } latest_inputs;

    /* The task in hand. The arena is cleared for each. */
    Arena arena;
    Task *task;
    ManifestJob job;
    Record record;
    Text probes;  /* in the form of a Probes' text */
    Text printed; /* for the standard output */
    Strings messages;
    Log log; /* which adds to `messages` */
} Worker;

/* worker.c */

/* A worker points into itself, so it must not be moved. */
void worker_start(Worker *worker, Build *build, bool has_colour);
void worker_free(Worker *worker);

/* The task must be waiting. If the pass ends its wait, the task is reported. */
void worker_do_task(Worker *worker, Task *task, Pass pass);

/* job.c */

/* Compiles the job in hand and writes its files. What it reads is added to `probes`, and what it writes to `record`. */
bool job_compile(Worker *worker);

/* Reads the files that the job would, and writes nothing. */
void job_scan(Worker *worker);

#endif

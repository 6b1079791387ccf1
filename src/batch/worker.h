/* One of a build's threads, for workers.c and job.c alone. */
#ifndef DEMI_BATCH_WORKER_H
#define DEMI_BATCH_WORKER_H

#include "batch/build.h"
#include "cli/command.h"
#include "cli/slab.h"

#include <stdatomic.h>

/* What the threads share, beside the build. */
typedef struct {
    Build *build;
    bool has_colour;
    atomic_size_t next_task;
    Mutex *mutex; /* for the rest */
    Pool pool;
    DigestTable side_files; /* those that jobs write beside their modules */
} Crew;

typedef struct {
    Crew *crew;
    Build *build;
    Speller speller;
    Slab slab;

    /* Jobs in a row mostly share these. A source is not kept longer, so memory does not grow with their number. */
    InputFile source;
    struct {
        const Probes *probes;
        const char *folder;
        Digest digest;
    } found;

    /* The job in hand. */
    Pool pool;
    Task *task;
    ManifestJob job;
    Record record;
    String probes, messages, printed;
    Log log;
} Worker;

/* job.c: compiles the job and writes its files, and notes what it reads in `probes` and what it writes in `record`. */
bool job_compile(Worker *worker);

/* False if another job writes this file. */
bool job_claim(Worker *worker, const char *path);

#endif

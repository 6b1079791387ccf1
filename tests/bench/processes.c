/* The programs: a process for each shader, and whole builds on all cores. */
#include "bench.h"

#include "batch/path.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdatomic.h>

/* glslc is the peer for its own flags. */
static const char *program_of(Pool *pool, Side side, ManifestDialect dialect)
{
    if (side == OURS)
        return dialect == MANIFEST_DEMI ? DEMI : path_join(pool, DROP_IN, manifest_dialect_name(dialect));
    const char *name = manifest_dialect_name(dialect == MANIFEST_DEMI ? MANIFEST_GLSLANG : dialect);
    char *found = platform_find_program(name), *real = found ? platform_real_path(found) : NULL;
    if (!real || is_same(path_name(real), "demi"))
        give_up("the real %s is not on PATH", name);
    const char *path = pool_string(pool, path_is_absolute(found) ? found : real);
    free(found);
    free(real);
    return path;
}

/* The first is the meter, and the last null. */
static const char **arguments_of(const Workload *workload, const ManifestJob *job, Side side)
{
    Pool *pool = workload->pool;
    WordList words = {0};
    words_add(pool, &words, (const char *[]){METER, program_of(pool, side, job->dialect)}, 2);
    words_add(pool, &words, job->flags.items, job->flags.count);
    if (side == THEIRS && job->dialect == MANIFEST_DEMI)
        LIST_ADD(pool, words, "-P#extension GL_GOOGLE_include_directive : enable");
    const char *output = pool_format(pool, "%s/%d.%s", workload->scratch, side, job->output);
    words_add(pool, &words, (const char *[]){job->source, "-o", output, NULL}, 4);
    return words.items;
}

/* Gives CPU time. False if the program fails. */
static bool run_metered(const char *const *arguments, const char *folder, Cost *cost)
{
    ChildResult result;
    if (!platform_run(&(ChildRequest){.arguments = arguments, .folder = folder}, &result))
        give_up("cannot run %s: %s", arguments[0], strerror(errno));
    bool is_compiled = result.end == CHILD_EXITED && result.code == 0;
    char *rest;
    cost->seconds = strtod(result.output.bytes, &rest);
    cost->mebibytes = strtod(rest, NULL) / 1024;
    platform_free_child(&result);
    return is_compiled;
}

static bool measure_job(const Workload *workload, const ManifestJob *job, Side side, Cost *cost)
{
    const char **arguments = arguments_of(workload, job, side);
    double *times = POOL_NEW(workload->pool, double, workload->runs);
    for (unsigned run = 0; run < workload->runs; run++) {
        if (!run_metered(arguments, job->folder, cost))
            return false;
        times[run] = cost->seconds;
    }
    cost->seconds = median(times, workload->runs);
    return true;
}

/* The sides take turns job by job, so that a change in the machine's speed falls on both. */
void measure_processes(const Workload *workload, Row *row)
{
    size_t count = workload->jobs.count;
    double *peaks = POOL_NEW(workload->pool, double, SIDE_COUNT *count);
    for (size_t i = 0; i < count; i++) {
        show_progress(row, i, count);
        const ManifestJob *job = &workload->jobs.items[i];
        Cost costs[SIDE_COUNT] = {0};
        if (!measure_job(workload, job, OURS, &costs[OURS]) || !measure_job(workload, job, THEIRS, &costs[THEIRS]))
            continue;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            row->costs[side].seconds += costs[side].seconds;
            peaks[side * count + row->jobs] = costs[side].mebibytes;
        }
        row->jobs++;
    }
    for (Side side = 0; row->jobs && side < SIDE_COUNT; side++)
        row->costs[side] =
            (Cost){row->costs[side].seconds / (double)row->jobs, median(peaks + side * count, row->jobs)};
}

typedef struct {
    const char **arguments;
    const ManifestJob *job;
    Cost cost;
    double seconds; /* by the clock */
    bool is_compiled;
} Task;

typedef struct {
    LIST(Task) tasks;
    atomic_size_t next;
    const Row *row;
} Queue;

static void work_through(void *context)
{
    Queue *queue = context;
    for (size_t i; (i = queue->next++) < queue->tasks.count;) {
        show_progress(queue->row, i, queue->tasks.count);
        Task *task = &queue->tasks.items[i];
        double start = platform_seconds();
        task->is_compiled = run_metered(task->arguments, task->job->folder, &task->cost);
        task->seconds = platform_seconds() - start;
    }
}

/* A process on each core, as `make -j` would run them. The cost is the time that the cores spend on the jobs that
 * compile, as if none ever stood idle. Those jobs go to the manifest. */
static Cost build_with_peer(const Workload *workload, const char *manifest, Row *row)
{
    Queue queue = {.row = row};
    for (size_t i = 0; i < workload->jobs.count; i++) {
        const ManifestJob *job = &workload->jobs.items[i];
        Cost unused;
        if (run_metered(arguments_of(workload, job, OURS), job->folder, &unused))
            LIST_ADD(workload->pool, queue.tasks, (Task){.arguments = arguments_of(workload, job, THEIRS), .job = job});
    }
    unsigned cores = platform_core_count();
    Thread **threads = POOL_NEW(workload->pool, Thread *, cores);
    for (unsigned i = 0; i < cores; i++)
        threads[i] = memory_check(platform_start_thread(work_through, &queue));
    for (unsigned i = 0; i < cores; i++)
        platform_join_thread(threads[i]);

    double seconds = 0, *peaks = POOL_NEW(workload->pool, double, queue.tasks.count);
    for (size_t i = 0; i < queue.tasks.count; i++) {
        const Task *task = &queue.tasks.items[i];
        if (!task->is_compiled)
            continue;
        if (!manifest_append(manifest, task->job))
            give_up("cannot write %s: %s", manifest, strerror(errno));
        seconds += task->seconds / cores;
        peaks[row->jobs++] = task->cost.mebibytes;
    }
    return (Cost){row->jobs ? seconds / (double)row->jobs : 0, median(peaks, row->jobs) * cores};
}

/* Gives time by the clock. */
static Cost build_with_demi(const char *manifest, const char *folder)
{
    Cost cost;
    double start = platform_seconds();
    if (!run_metered((const char *[]){METER, DEMI, "build", manifest, "-o", folder, NULL}, NULL, &cost))
        give_up("demi build fails on jobs that demi compiles one by one");
    return (Cost){platform_seconds() - start, cost.mebibytes};
}

void measure_build(const Workload *workload, Row *row)
{
    const char *manifest = path_join(workload->pool, workload->scratch, "sample.demi");
    const char *folder = path_join(workload->pool, workload->scratch, "built");
    platform_remove_tree(manifest);
    row->costs[THEIRS] = build_with_peer(workload, manifest, row);
    if (!row->jobs)
        return;
    double *full = POOL_NEW(workload->pool, double, workload->runs);
    double *unchanged = POOL_NEW(workload->pool, double, workload->runs);
    for (unsigned run = 0; run < workload->runs; run++) {
        platform_remove_tree(folder);
        row->costs[OURS] = build_with_demi(manifest, folder);
        full[run] = row->costs[OURS].seconds;
        unchanged[run] = build_with_demi(manifest, folder).seconds;
    }
    row->costs[OURS].seconds = median(full, workload->runs) / (double)row->jobs;
    row->unchanged_seconds = median(unchanged, workload->runs);
}

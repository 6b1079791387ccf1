/* The programs: a process for each shader, and whole builds on all cores. */
#include "bench.h"

#include "support/folders.h"
#include "support/platform.h"

#include <errno.h>
#include <stdatomic.h>

/* glslc is the peer for its own flags. */
static const char *program_of(Arena *arena, Side side, demi_dialect dialect)
{
    if (side == OURS)
        return dialect == DEMI_DIALECT_DEMI ? DEMI : path_join(arena, DROP_IN, manifest_dialect_name(dialect));
    const char *name = manifest_dialect_name(dialect == DEMI_DIALECT_DEMI ? DEMI_DIALECT_GLSLANG : dialect);
    char *found = platform_find_program(name), *real = found ? platform_real_path(found) : NULL;
    if (!real || is_same_text(path_name(real), "demi"))
        give_up("the real %s is not on PATH", name);
    const char *path = arena_duplicate(arena, path_is_absolute(found) ? found : real);
    free(found);
    free(real);
    return path;
}

/* What one side runs for a job. Each list starts with the meter, and ends with null. */
typedef struct {
    const char **compiler;
    const char **optimiser; /* null unless spirv-opt follows, as it does glslang */
} Steps;

static const char **optimiser_arguments(Arena *arena, const char *level, const char *module)
{
    char *found = platform_find_program("spirv-opt");
    if (!found)
        give_up("spirv-opt is not on PATH");

    const char *words[] = {METER, arena_duplicate(arena, found), level, "--scalar-block-layout", module, "-o", module,
                           NULL};
    free(found);
    return arena_copy(arena, (const void *)words, sizeof words);
}

static Steps steps_of(const Workload *workload, const ManifestJob *job, Side side)
{
    Arena *arena = workload->arena;
    bool has_optimiser = side == THEIRS && job->dialect != DEMI_DIALECT_GLSLC && level_of(job);
    Strings words = {0};
    strings_add(arena, &words, (const char *[]){METER, program_of(arena, side, job->dialect)}, 2);
    for (size_t i = 0; i < job->flags.count; i++)
        if (!has_optimiser || !is_level(job->flags.items[i]))
            VECTOR_PUSH(arena, words, job->flags.items[i]);
    if (side == THEIRS && job->dialect == DEMI_DIALECT_DEMI)
        VECTOR_PUSH(arena, words, "-P#extension GL_GOOGLE_include_directive : enable");

    const char *output = arena_printf(arena, "%s/%d.%s", workload->scratch, side, job->output);
    strings_add(arena, &words, (const char *[]){job->source, "-o", output, NULL}, 4);
    return (Steps){words.items, has_optimiser ? optimiser_arguments(arena, level_of(job), output) : NULL};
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

static bool run_steps(Steps steps, const char *folder, Cost *cost)
{
    Cost optimising = {0};
    if (!run_metered(steps.compiler, folder, cost))
        return false;
    if (steps.optimiser && !run_metered(steps.optimiser, folder, &optimising))
        return false;

    *cost = (Cost){cost->seconds + optimising.seconds, MAX(cost->mebibytes, optimising.mebibytes)};
    return true;
}

static bool measure_job(const Workload *workload, const ManifestJob *job, Side side, Cost *cost)
{
    Steps steps = steps_of(workload, job, side);
    double *times = ARENA_ARRAY(workload->arena, double, workload->runs);
    for (unsigned run = 0; run < workload->runs; run++) {
        if (!run_steps(steps, job->folder, cost))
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
    double *peaks = ARENA_ARRAY(workload->arena, double, SIDE_COUNT *count);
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
    Steps steps;
    const ManifestJob *job;
    Cost cost;
    double seconds; /* by the clock */
    bool is_compiled;
} Task;

typedef struct {
    VECTOR(Task) tasks;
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
        task->is_compiled = run_steps(task->steps, task->job->folder, &task->cost);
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
        if (run_steps(steps_of(workload, job, OURS), job->folder, &unused))
            VECTOR_PUSH(workload->arena, queue.tasks, (Task){.steps = steps_of(workload, job, THEIRS), .job = job});
    }
    unsigned cores = platform_core_count();
    Thread **threads = ARENA_ARRAY(workload->arena, Thread *, cores);
    for (unsigned i = 0; i < cores; i++)
        threads[i] = memory_check(platform_start_thread(work_through, &queue));
    for (unsigned i = 0; i < cores; i++)
        platform_join_thread(threads[i]);

    double seconds = 0, *peaks = ARENA_ARRAY(workload->arena, double, queue.tasks.count);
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
    const char *manifest = path_join(workload->arena, workload->scratch, "sample.demi");
    const char *folder = path_join(workload->arena, workload->scratch, "built");
    platform_remove_tree(manifest);
    row->costs[THEIRS] = build_with_peer(workload, manifest, row);
    if (!row->jobs)
        return;
    double *full = ARENA_ARRAY(workload->arena, double, workload->runs);
    double *unchanged = ARENA_ARRAY(workload->arena, double, workload->runs);
    for (unsigned run = 0; run < workload->runs; run++) {
        platform_remove_tree(folder);
        row->costs[OURS] = build_with_demi(manifest, folder);
        full[run] = row->costs[OURS].seconds;
        unchanged[run] = build_with_demi(manifest, folder).seconds;
    }
    row->costs[OURS].seconds = median(full, workload->runs) / (double)row->jobs;
    row->unchanged_seconds = median(unchanged, workload->runs);
}

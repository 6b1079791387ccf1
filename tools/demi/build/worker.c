/* What a thread does with one task: it asks the cache about it, hands it to job.c, and records what came of it. */
#include "demi/build/worker.h"

#include "base/path.h"
#include "demi/build/paths.h"

#include <assert.h>

void worker_start(Worker *worker, Build *build, bool has_colour)
{
    *worker = (Worker){.build = build,
                       .has_colour = has_colour,
                       .expander = job_expander_start(&build->options),
                       .arena = arena_new(),
                       .log = {.arena = &worker->arena, .messages = &worker->messages}};
}

void worker_free(Worker *worker)
{
    slab_free(&worker->slab);
    free(worker->source.contents.bytes);
    arena_release(&worker->arena);
    job_expander_free(&worker->expander);
}

static void read_source(Worker *worker)
{
    const char *path = path_join(&worker->arena, worker->job.folder, worker->job.source);
    if (digest_is_same(digest_of_text(path), worker->source.key))
        return;

    free(worker->source.contents.bytes);
    worker->source = input_file_read(path);
}

/* The job's folder is no part of the recipe, so that a checkout may move and keep its cache. */
static Digest digest_of_recipe(const Worker *worker)
{
    const ManifestJob *job = &worker->job;
    Digester digester = digest_start();
    digest_add_digest(&digester, worker->build->compiler);
    digest_add_digest(&digester, worker->source.digest);
    digest_add_number(&digester, job->dialect);
    digest_add_number(&digester, worker->build->options.reflects);
    digest_add_text(&digester, job->source);
    for (size_t i = 0; i < job->flags.count; i++)
        digest_add_text(&digester, job->flags.items[i]);
    return digest_finish(&digester);
}

static void start_task(Worker *worker, Task *task)
{
    arena_clear(&worker->arena);
    worker->probes = (Text){.arena = &worker->arena};
    worker->printed = (Text){.arena = &worker->arena};
    worker->messages = (Strings){0};

    worker->task = task;
    worker->job = job_expand(&worker->expander, task, &worker->arena);
    read_source(worker);
    worker->record = (Record){.name = task->name, .recipe = digest_of_recipe(worker)};
}

/* The cache keeps one copy of each list of probes, so equal lists have the same address. */
static Digest digest_of_inputs(Worker *worker, const Probes *probes)
{
    const char *folder = worker->job.folder;
    bool is_known = worker->latest_inputs.probes == probes && is_same_text(worker->latest_inputs.folder, folder);
    if (!is_known) {
        worker->latest_inputs.probes = probes;
        worker->latest_inputs.folder = folder;
        worker->latest_inputs.digest = inputs_digest(&worker->build->inputs, folder, probes, &worker->arena);
    }
    return worker->latest_inputs.digest;
}

static bool has_same_inputs(void *context, const Record *record, const Probes *probes)
{
    return digest_is_same(digest_of_inputs(context, probes), record->inputs);
}

/* If the cache shows that the task is up to date, this completes the worker's record from it, and returns true. */
static bool find_in_cache(Worker *worker)
{
    Build *build = worker->build;
    worker->task->probes = cache_confirm(build->cache, &worker->record, build->options.output_folder, has_same_inputs,
                                         worker, &worker->arena);
    return worker->task->probes != NULL;
}

static bool compile(Worker *worker)
{
    bool is_compiled = job_compile(worker);

    Cache *cache = worker->build->cache;
    const Probes *probes = cache_keep_probes(cache, text_bytes(&worker->probes));
    worker->task->probes = probes;
    worker->record.probes = probes->digest;
    worker->record.inputs = digest_of_inputs(worker, probes);

    /* The cache does not store what a job prints, so a job that prints has to run every time. */
    if (is_compiled && worker->printed.bytes.count == 0)
        cache_add(cache, &worker->record);
    return is_compiled;
}

static void finish_task(Worker *worker, TaskState state)
{
    Task *task = worker->task;
    task->state = state;

    const char *reflection = paths_reflection(worker->job.output, &worker->arena);
    for (size_t i = 0; i < worker->record.products.count; i++) {
        const Product *product = &worker->record.products.items[i];
        if (is_same_text(product->path, worker->job.output))
            task->module = product->state.digest;
        else if (is_same_text(product->path, reflection))
            task->reflection = product->state.digest;
    }

    report_task(worker->build->report, task, &worker->job, &worker->log, text_bytes(&worker->printed));
}

void worker_do_task(Worker *worker, Task *task, Pass pass)
{
    assert(task->state == TASK_WAITING);
    start_task(worker, task);

    if (pass == PASS_SCAN)
        job_scan(worker);
    else if (find_in_cache(worker))
        finish_task(worker, TASK_UP_TO_DATE);
    else if (pass == PASS_COMPILE)
        finish_task(worker, compile(worker) ? TASK_COMPILED : TASK_FAILED);
}

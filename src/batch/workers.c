/* The threads. Each takes the next task, and either finds it up to date or has job.c compile it. */
#include "batch/worker.h"

#include "batch/path.h"

static void read_source(Worker *worker)
{
    const char *path = path_join(&worker->pool, worker->job.folder, worker->job.source);
    if (digest_is_same(digest_of_text(path), worker->source.path))
        return;
    free(worker->source.contents.bytes);
    worker->source = input_file_read(path);
}

/* The job's folder is no part of it, so a checkout may move. */
static Digest find_recipe(const Worker *worker)
{
    const ManifestJob *job = &worker->job;
    Digester digester = digest_start();
    digest_add_digest(&digester, worker->build->compiler);
    digest_add_digest(&digester, worker->source.digest);
    digest_add_number(&digester, job->dialect);
    digest_add_number(&digester, worker->build->settings.reflects);
    digest_add_text(&digester, job->source);
    for (size_t i = 0; i < job->flags.count; i++)
        digest_add_text(&digester, job->flags.items[i]);
    return digest_finish(&digester);
}

static Digest find_inputs(Worker *worker, const Probes *probes)
{
    const char *folder = worker->job.folder;
    if (worker->found.probes != probes || !is_same(worker->found.folder, folder)) {
        worker->found.probes = probes;
        worker->found.folder = folder;
        worker->found.digest = inputs_digest(&worker->build->inputs, folder, probes, &worker->pool);
    }
    return worker->found.digest;
}

static bool has_same_inputs(void *context, const Record *record, const Probes *probes)
{
    return digest_is_same(find_inputs(context, probes), record->inputs);
}

static bool is_up_to_date(Worker *worker)
{
    Build *build = worker->build;
    Record record = worker->record;
    const Probes *probes =
        cache_confirm(build->cache, &record, build->settings.output_folder, has_same_inputs, worker, &worker->pool);
    for (size_t i = 0; probes && i < record.products.count; i++)
        if (!job_claim(worker, record.products.items[i].path))
            return false;
    worker->task->probes = probes;
    worker->record = record;
    return probes != NULL;
}

/* What a job prints is not stored, so such a job is never up to date. */
static bool compile(Worker *worker)
{
    Cache *cache = worker->build->cache;
    bool is_compiled = job_compile(worker);
    const Probes *probes = worker->task->probes =
        cache_keep_probes(cache, buffer_text(&worker->probes), worker->probes.size);
    worker->record.probes = probes->digest;
    worker->record.inputs = find_inputs(worker, probes);
    if (is_compiled && !worker->printed.size)
        cache_add(cache, &worker->record);
    return is_compiled;
}

static void note_products(Worker *worker)
{
    size_t length = strlen(worker->job.output);
    for (size_t i = 0; i < worker->record.products.count; i++) {
        const Product *product = &worker->record.products.items[i];
        if (is_same(product->path, worker->job.output))
            worker->task->module = product->state.digest;
        else if (starts_with(product->path, worker->job.output) && is_same(product->path + length, REFLECTION_SUFFIX))
            worker->task->reflection = product->state.digest;
    }
}

static void settle(Worker *worker, Task *task)
{
    pool_clear(&worker->pool);
    worker->probes.size = worker->messages.size = worker->printed.size = 0;
    worker->task = task;
    worker->job = task_job(task, &worker->speller, &worker->pool);
    read_source(worker);
    worker->record = (Record){.name = task->name, .recipe = find_recipe(worker)};
    task->state = is_up_to_date(worker) ? TASK_UP_TO_DATE : compile(worker) ? TASK_COMPILED : TASK_FAILED;
    note_products(worker);
    string_check(&worker->messages);
    report_job(worker->build->report, task, &worker->job, &worker->log, &worker->printed);
}

static void work(void *context)
{
    Crew *crew = context;
    Build *build = crew->build;
    Worker worker = {
        .crew = crew, .build = build, .speller = {.settings = &build->settings}, .log = {.text = &worker.messages}};
    for (size_t index; (index = atomic_fetch_add(&crew->next_task, 1)) < build->plan.count;)
        settle(&worker, &build->plan.tasks[index]);
    slab_free(&worker.slab);
    free(worker.source.contents.bytes);
    buffer_free(&worker.probes);
    buffer_free(&worker.messages);
    buffer_free(&worker.printed);
    pool_free(&worker.pool);
    pool_free(&worker.speller.pool);
}

/* The main thread works too, so a thread that cannot be started costs only time. */
void workers_run(Build *build)
{
    Crew crew = {.build = build, .has_colour = terminal_has_colour(), .mutex = memory_check(platform_new_mutex())};
    LIST(Thread *) threads = {0};
    for (size_t i = 1; i < build->settings.thread_count && i < build->plan.count; i++) {
        Thread *thread = platform_start_thread(work, &crew);
        if (thread)
            LIST_ADD(&build->pool, threads, thread);
    }
    work(&crew);
    for (size_t i = 0; i < threads.count; i++)
        platform_join_thread(threads.items[i]);
    digest_free_table(&crew.side_files);
    pool_free(&crew.pool);
    platform_free_mutex(crew.mutex);
}

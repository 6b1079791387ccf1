#include "batch/plan.h"

#include "batch/path.h"
#include "batch/report.h"

ManifestJob task_job(const Task *task, Speller *speller, Pool *pool)
{
    ManifestJob job = manifest_job(task->manifest, task->index, pool);
    if (!speller->folder || !is_same(speller->folder, job.folder)) {
        pool_clear(&speller->pool);
        speller->folder = job.folder;
        speller->flags = settings_flags(speller->settings, job.folder, &speller->pool);
    }
    words_add(pool, &job.flags, speller->flags.items, speller->flags.count);
    return job;
}

const char *task_place(const Task *task, unsigned line, Pool *pool)
{
    return line ? pool_format(pool, "%s:%u", manifest_path(task->manifest), line) : "demi";
}

static bool is_same_work(const ManifestJob *one, const ManifestJob *other)
{
    bool is_alike = one->dialect == other->dialect && is_same(one->folder, other->folder) &&
                    is_same(one->source, other->source) && one->flags.count == other->flags.count;
    for (size_t i = 0; is_alike && i < one->flags.count; i++)
        is_alike = is_same(one->flags.items[i], other->flags.items[i]);
    return is_alike;
}

static const char *describe(const ManifestJob *job, Pool *pool)
{
    String text = {0};
    string_format(&text, "'%s'", path_join(pool, job->folder, job->source));
    for (size_t i = 0; i < job->choices.count; i++)
        string_format(&text, "%s %s", i ? "" : " with", job->choices.items[i]);
    return string_finish(&text, pool);
}

/* A job that is named twice is done once. Two different jobs cannot share an output. */
static bool may_repeat(const Task *first, const Task *second, Pool *pool)
{
    ManifestJob one = manifest_job(first->manifest, first->index, pool);
    ManifestJob other = manifest_job(second->manifest, second->index, pool);
    if (is_same_work(&one, &other))
        return true;
    report_failure_at(task_place(second, other.line, pool),
                      "two jobs would write '%s': %s and %s%s%s; an 'output' line can tell them apart", other.output,
                      describe(&other, pool), describe(&one, pool), one.line ? ", from " : "",
                      one.line ? task_place(first, one.line, pool) : "");
    return false;
}

static bool add_tasks(Plan *plan, const Manifest *manifest)
{
    Pool scratch = {0};
    bool is_right = true;
    for (uint32_t i = 0; is_right && i < manifest_job_count(manifest); i++, pool_clear(&scratch)) {
        Task *task = &plan->tasks[plan->count];
        *task = (Task){digest_of_text(manifest_job_output(manifest, i, &scratch)), manifest, i, .state = TASK_WAITING};
        const Task *first = digest_find(&plan->by_name, task->name);
        if (first) {
            is_right = may_repeat(first, task, &scratch);
        } else {
            digest_put(&plan->by_name, task);
            plan->count++;
        }
    }
    pool_free(&scratch);
    return is_right;
}

/* By the output's name alone, so that a job keeps its shard, and its cache, when others come and go. */
static void keep_shard(Plan *plan, const Settings *settings)
{
    size_t count = plan->count;
    plan->count = 0;
    digest_free_table(&plan->by_name);
    for (size_t i = 0; i < count; i++) {
        if (plan->tasks[i].name.high % settings->shard_count == settings->shard) {
            plan->tasks[plan->count] = plan->tasks[i];
            digest_put(&plan->by_name, &plan->tasks[plan->count++]);
        }
    }
}

static void read_manifests(Plan *plan, const Settings *settings, Pool *pool)
{
    for (size_t i = 0; i < settings->manifests.count; i++)
        LIST_ADD(pool, plan->manifests, manifest_read(settings->manifests.items[i]));
    if (settings->shaders.count)
        LIST_ADD(pool, plan->manifests, manifest_of_paths(settings->shaders.items, settings->shaders.count));
    if (settings->job.source)
        LIST_ADD(pool, plan->manifests, manifest_of_job(&settings->job));
}

bool plan_make(Plan *plan, const Settings *settings, Pool *pool)
{
    *plan = (Plan){0};
    read_manifests(plan, settings, pool);
    size_t count = 0;
    bool is_right = true;
    for (size_t i = 0; i < plan->manifests.count; i++) {
        const char *error = manifest_error(plan->manifests.items[i]);
        if (error)
            fprintf(stderr, "%s\n", error);
        is_right &= !error;
        count += manifest_job_count(plan->manifests.items[i]);
    }
    plan->tasks = MEMORY_NEW(Task, count);
    for (size_t i = 0; is_right && i < plan->manifests.count; i++)
        is_right = add_tasks(plan, plan->manifests.items[i]);
    if (settings->shard_count > 1)
        keep_shard(plan, settings);
    return is_right;
}

void plan_free(Plan *plan)
{
    for (size_t i = 0; i < plan->manifests.count; i++)
        manifest_free(plan->manifests.items[i]);
    free(plan->tasks);
    digest_free_table(&plan->by_name);
}

const Task **plan_find_twins(const Plan *plan)
{
    const Task **twins = MEMORY_NEW(const Task *, plan->count);
    DigestTable modules = {0};
    for (size_t i = 0; i < plan->count; i++) {
        Task *task = &plan->tasks[i];
        if (task->state == TASK_FAILED)
            continue;
        const char *first = digest_find(&modules, task->module);
        if (first)
            twins[i] = (const Task *)(const void *)(first - offsetof(Task, module));
        else
            digest_put(&modules, &task->module);
    }
    digest_free_table(&modules);
    return twins;
}

static void add_origin(WordList *origins, DigestTable *seen, const char *path, Pool *pool)
{
    Digest key = digest_of_text(path);
    if (!digest_put(seen, pool_copy(pool, &key, sizeof key)))
        LIST_ADD(pool, *origins, path);
}

WordList plan_origins(const Plan *plan, Pool *pool)
{
    WordList origins = {0};
    DigestTable seen = {0};
    for (size_t i = 0; i < plan->manifests.count; i++) {
        const Manifest *manifest = plan->manifests.items[i];
        WordList folders = manifest_folders(manifest);
        if (manifest_path(manifest))
            add_origin(&origins, &seen, path_tidy(pool, manifest_path(manifest)), pool);
        for (size_t j = 0; j < folders.count; j++)
            add_origin(&origins, &seen, folders.items[j], pool);
    }
    digest_free_table(&seen);
    return origins;
}

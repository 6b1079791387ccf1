/* From the manifests that the options name to one list of tasks, in which no two have the same output. */
#include "demi/build/task_list.h"

#include "demi/build/errors.h"
#include "demi/build/paths.h"
#include "support/folders.h"

const char *task_output(const Task *task, Arena *arena)
{
    return task->moved_output ? task->moved_output : manifest_job_output(task->manifest, task->index, arena);
}

const char *task_place(const Task *task, unsigned line, Arena *arena)
{
    return line ? arena_printf(arena, "%s:%u", manifest_path(task->manifest), line) : "demi";
}

static bool is_same_folder(const char *one, const char *other, Arena *scratch)
{
    return is_same_text(one, other) || is_same_text(path_resolve(scratch, one), path_resolve(scratch, other));
}

static bool is_same_list(Strings one, Strings other)
{
    if (one.count != other.count)
        return false;

    for (size_t i = 0; i < one.count; i++)
        if (!is_same_text(one.items[i], other.items[i]))
            return false;
    return true;
}

static bool is_same_job(const ManifestJob *one, const ManifestJob *other, Arena *scratch)
{
    if (one->dialect != other->dialect || !is_same_text(one->source, other->source))
        return false;
    return is_same_list(one->flags, other->flags) && is_same_folder(one->folder, other->folder, scratch);
}

/* For example, 'blur.comp' with RADIUS=2 precision=half. */
static void describe_job(Text *text, const ManifestJob *job)
{
    text_printf(text, "'%s'", path_join(text->arena, job->folder, job->source));
    if (job->choices.count > 0)
        text_add(text, " with");
    for (size_t i = 0; i < job->choices.count; i++)
        text_printf(text, " %s", job->choices.items[i]);
}

/* Two tasks have one output. That is no mistake if they are the same job, which is then done once. */
static bool check_repeated_output(const Task *first, const Task *second, Arena *scratch)
{
    ManifestJob first_job = manifest_job(first->manifest, first->index, scratch);
    ManifestJob second_job = manifest_job(second->manifest, second->index, scratch);
    if (is_same_job(&first_job, &second_job, scratch))
        return true;

    Text both = {.arena = scratch};
    describe_job(&both, &second_job);
    text_add(&both, " and ");
    describe_job(&both, &first_job);
    if (first_job.line)
        text_printf(&both, ", from %s", task_place(first, first_job.line, scratch));

    return build_fail_at(task_place(second, second_job.line, scratch),
                         "two jobs would write '%s': %s; an 'output' line can tell them apart",
                         task_output(second, scratch), text_string(&both));
}

typedef struct {
    TaskList *tasks; /* which has room for every job */
    const BuildOptions *options;
    Arena *arena;
    Arena scratch;       /* cleared after each job */
    DigestTable by_name; /* of the tasks so far */
} ListMaker;

static bool add_task(ListMaker *maker, const Manifest *manifest, uint32_t index)
{
    const char *named = manifest_job_output(manifest, index, &maker->scratch);
    const char *output = paths_confine(maker->options, named, &maker->scratch);
    Task task = {.name = digest_of_text(output), .manifest = manifest, .index = index, .state = TASK_WAITING};
    if (output != named)
        task.moved_output = arena_duplicate(maker->arena, output);

    const Task *earlier = digest_find(&maker->by_name, task.name);
    if (earlier)
        return check_repeated_output(earlier, &task, &maker->scratch);

    TaskList *tasks = maker->tasks;
    tasks->items[tasks->count] = task;
    digest_put(&maker->by_name, &tasks->items[tasks->count]);
    tasks->count++;
    return true;
}

static bool add_all_tasks(ListMaker *maker)
{
    for (size_t i = 0; i < maker->tasks->manifests.count; i++) {
        const Manifest *manifest = maker->tasks->manifests.items[i];
        for (uint32_t index = 0; index < manifest_job_count(manifest); index++) {
            if (!add_task(maker, manifest, index))
                return false;
            arena_clear(&maker->scratch);
        }
    }
    return true;
}

/* A task's shard depends on its output's name alone, so that it keeps its shard, and so its cache, when other jobs come
 * and go. */
static void keep_shard(TaskList *tasks, const BuildOptions *options)
{
    size_t kept = 0;
    for (size_t i = 0; i < tasks->count; i++) {
        Task task = tasks->items[i];
        if (task.name.high % options->shard_count != options->shard)
            continue;

        tasks->items[i] = tasks->items[kept];
        tasks->items[kept++] = task;
    }

    tasks->other_count = tasks->count - kept;
    tasks->count = kept;
}

static void read_manifests(TaskList *tasks, const BuildOptions *options, Arena *arena)
{
    for (size_t i = 0; i < options->manifests.count; i++)
        VECTOR_PUSH(arena, tasks->manifests, manifest_read(options->manifests.items[i]));

    Strings shaders = options->shaders;
    if (shaders.count > 0)
        VECTOR_PUSH(arena, tasks->manifests, manifest_of_paths(options->folder, shaders.items, shaders.count));
    if (options->job.source)
        VECTOR_PUSH(arena, tasks->manifests, manifest_of_job(&options->job));
}

/* Prints the mistake of each manifest that has one. */
static bool check_manifests(const TaskList *tasks)
{
    bool are_right = true;
    for (size_t i = 0; i < tasks->manifests.count; i++) {
        const char *error = manifest_error(tasks->manifests.items[i]);
        if (error) {
            fprintf(stderr, "%s\n", error);
            are_right = false;
        }
    }
    return are_right;
}

bool task_list_make(TaskList *tasks, const BuildOptions *options, Arena *arena)
{
    *tasks = (TaskList){0};
    read_manifests(tasks, options, arena);
    if (!check_manifests(tasks))
        return false;

    size_t job_count = 0;
    for (size_t i = 0; i < tasks->manifests.count; i++)
        job_count += manifest_job_count(tasks->manifests.items[i]);
    tasks->items = MEMORY_NEW(Task, job_count);

    ListMaker maker = {.tasks = tasks, .options = options, .arena = arena, .scratch = arena_new()};
    bool is_made = add_all_tasks(&maker);
    digest_free_table(&maker.by_name);
    arena_release(&maker.scratch);

    if (is_made && options->shard_count > 1)
        keep_shard(tasks, options);
    return is_made;
}

void task_list_free(TaskList *tasks)
{
    for (size_t i = 0; i < tasks->manifests.count; i++)
        manifest_free(tasks->manifests.items[i]);
    free(tasks->items);
}

size_t task_list_count(const TaskList *tasks, TaskState state)
{
    size_t count = 0;
    for (size_t i = 0; i < tasks->count; i++)
        if (tasks->items[i].state == state)
            count++;
    return count;
}

static void add_origin(Strings *origins, DigestTable *seen, const char *path, Arena *arena)
{
    if (digest_put_key(seen, digest_of_text(path), arena))
        VECTOR_PUSH(arena, *origins, path);
}

Strings task_list_origins(const TaskList *tasks, Arena *arena)
{
    Strings origins = {0};
    DigestTable seen = {0};
    for (size_t i = 0; i < tasks->manifests.count; i++) {
        const Manifest *manifest = tasks->manifests.items[i];
        if (manifest_path(manifest))
            add_origin(&origins, &seen, path_tidy(arena, manifest_path(manifest)), arena);

        Strings folders = manifest_folders(manifest);
        for (size_t j = 0; j < folders.count; j++)
            add_origin(&origins, &seen, folders.items[j], arena);
    }

    digest_free_table(&seen);
    return origins;
}

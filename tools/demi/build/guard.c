/* Refusing a build that would replace one of its own inputs, or write one file twice, before it writes anything.
 *
 * What a job includes is known only once it has run, or from the cache. So if a file that is about to be replaced could
 * be an included one, the jobs that are out of date are preprocessed first. Usually each such file is plainly an
 * earlier output, and that pass is saved. A shard guards the other shards' inputs as well as its own. */
#include "demi/build/internal.h"

#include "base/path.h"
#include "command/command.h"
#include "demi/build/job_expander.h"
#include "demi/build/paths.h"
#include "support/ledger.h"

enum { START_BYTES = 16 };

typedef struct {
    Build *build;
    Arena arena; /* the ledger's */
    Ledger ledger;
    Arena scratch;
    bool needs_scan; /* an output could turn out to be an included file */
} Guard;

static void start_guard(Guard *guard, Build *build)
{
    *guard = (Guard){.build = build, .arena = arena_new(), .ledger = {.arena = &guard->arena}, .scratch = arena_new()};
}

/* Prints the ledger's refusal, if it has one, and frees the guard. */
static bool finish_guard(Guard *guard)
{
    const char *refusal = guard->ledger.refusal;
    if (refusal) {
        report_clear_progress(guard->build->report);
        build_fail("%s", refusal);
    }

    arena_release(&guard->arena);
    arena_release(&guard->scratch);
    return !refusal;
}

static bool is_earlier_output(const char *path)
{
    /* How a module, its reflection, an embedded file and a Ninja file start. No included file starts so. */
    static const char output_starts[][START_BYTES + 1] = {"\x03\x02\x23\x07", "{\"version\": ", "/* Made by demi ",
                                                          "# Made by demi "};
    char start[START_BYTES + 1] = "";
    OpenFile *file = platform_open(path, OPEN_READ);
    bool is_read = file && platform_read_at(file, 0, start, START_BYTES);
    platform_close(file);
    if (!is_read)
        return false;

    for (size_t i = 0; i < COUNT_OF(output_starts); i++)
        if (starts_with(start, output_starts[i]))
            return true;
    return false;
}

/* Adds an output that this build is going to write, and decides whether that calls for a scan. */
static void add_due_output(Guard *guard, const char *path, FileRole role)
{
    size_t replaced_before = guard->ledger.replaced_count;
    ledger_add(&guard->ledger, path, role);
    if (guard->needs_scan)
        return;

    /* Preprocessed text is GLSL, so another job could include it even if it does not exist yet. */
    bool exists = guard->ledger.replaced_count > replaced_before;
    guard->needs_scan = role == ROLE_GLSL_OUTPUT || (exists && !is_earlier_output(path));
}

static void add_product(Guard *guard, const Task *task, const char *name, FileRole role)
{
    const BuildOptions *options = &guard->build->options;
    const char *confined = paths_confine(options, name, &guard->scratch);
    const char *path = path_join(&guard->scratch, options->output_folder, confined);

    if (task->state == TASK_WAITING)
        add_due_output(guard, path, role);
    else
        ledger_add(&guard->ledger, path, role);
}

/* The depfile that the job's own flags ask for, or null. */
static const char *depfile_of(const Command *command, const char *output, Arena *arena)
{
    if (command->depfile)
        return command->depfile;
    if (command->writes_depfile && command->action != ACTION_LIST_DEPENDENCIES)
        return arena_printf(arena, "%s.d", output);
    return NULL;
}

/* "-" is the standard output. */
static bool names_file(const char *name)
{
    return name && !is_same_text(name, "-");
}

static void add_products(Guard *guard, const Task *task, const char *output, const Command *command)
{
    add_product(guard, task, output, command->action == ACTION_PREPROCESS ? ROLE_GLSL_OUTPUT : ROLE_OUTPUT);

    const char *depfile = depfile_of(command, output, &guard->scratch);
    if (names_file(depfile))
        add_product(guard, task, depfile, ROLE_OUTPUT);
    if (names_file(command->reflection))
        add_product(guard, task, command->reflection, ROLE_OUTPUT);
}

/* A job whose flags are wrong writes nothing, and says so when it runs. */
static void add_job_outputs(Guard *guard, const Task *task, const ManifestJob *job)
{
    Command command;
    Strings arguments = job_arguments(&guard->build->options, job, &guard->scratch);
    if (command_parse(&command, &guard->scratch, job->dialect, arguments))
        add_products(guard, task, job->output, &command);
    command_free(&command);
}

static void add_jobs(Guard *guard)
{
    const TaskList *tasks = &guard->build->tasks;
    JobExpander expander = job_expander_start(&guard->build->options);
    Digest latest_source = {0};
    for (size_t i = 0; i < tasks->count + tasks->other_count; i++) {
        ManifestJob job = job_expand(&expander, &tasks->items[i], &guard->scratch);

        /* Adding a file takes a system call, and jobs in a row mostly have the same source. */
        const char *path = path_join(&guard->scratch, job.folder, job.source);
        Digest source = digest_of_text(path);
        if (!digest_is_same(source, latest_source))
            ledger_add(&guard->ledger, path, ROLE_SOURCE);
        latest_source = source;

        if (i < tasks->count)
            add_job_outputs(guard, &tasks->items[i], &job);
        arena_clear(&guard->scratch);
    }
    job_expander_free(&expander);
}

static void add_files(Guard *guard, Strings paths, FileRole role)
{
    for (size_t i = 0; i < paths.count; i++)
        ledger_add(&guard->ledger, paths.items[i], role);
}

static void add_shared_outputs(Guard *guard)
{
    Strings paths = paths_shared_outputs(&guard->build->options, &guard->scratch);
    for (size_t i = 0; i < paths.count; i++)
        add_due_output(guard, paths.items[i], ROLE_OUTPUT);
}

/* A place where an include was sought in vain counts too, since the next build would find the output there. */
static void add_includes(Guard *guard)
{
    add_files(guard, guard->build->inputs.paths, ROLE_INCLUDE);
}

/* --embed names two files by their stem alone, and a project may well have C files of its own with that stem. */
static void check_embedded_files(Guard *guard)
{
    Strings paths = paths_embedded(&guard->build->options, &guard->scratch);
    for (size_t i = 0; i < paths.count; i++) {
        FileStatus status;
        bool has_text = platform_status(paths.items[i], &status) && status.kind == FILE_REGULAR && status.size > 0;
        if (has_text && !is_earlier_output(paths.items[i]))
            guard->ledger.refusal =
                arena_printf(&guard->arena, "--embed would replace '%s', which demi did not write", paths.items[i]);
    }
}

bool guard_before_jobs(Build *build)
{
    const BuildOptions *options = &build->options;
    Guard guard;
    start_guard(&guard, build);

    add_files(&guard, options->manifests, ROLE_MANIFEST);
    add_jobs(&guard);
    add_shared_outputs(&guard);
    if (!options->has_no_cache)
        add_files(&guard, cache_paths(options->cache_folder, options->cache_name, &guard.scratch), ROLE_OUTPUT);

    if (guard.needs_scan && !guard.ledger.refusal) {
        TaskList others = task_list_others(&build->tasks);
        worker_pool_run(build, &build->tasks, PASS_SCAN);
        worker_pool_run(build, &others, PASS_SCAN);
    }
    add_includes(&guard);
    if (options->embed && !guard.ledger.refusal)
        check_embedded_files(&guard);
    return finish_guard(&guard);
}

bool guard_after_jobs(Build *build)
{
    Guard guard;
    start_guard(&guard, build);
    add_shared_outputs(&guard);
    add_includes(&guard);
    return finish_guard(&guard);
}

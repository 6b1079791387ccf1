/* A build from start to end:
 *
 * 1. The command line (options.c) names manifests, whose jobs make the list of tasks (task_list.c).
 * 2. Threads (worker_pool.c) ask the cache (cache.c) which tasks are up to date.
 * 3. The build is refused if an output would replace an input (guard.c).
 * 4. The threads compile the other tasks (worker.c, job.c), and their messages are printed (report.c).
 * 5. The shared outputs, which are about all the jobs together, are written (embed.c, depfile.c). */
#include "demi/build/build.h"

#include "command/command.h"
#include "demi/build/internal.h"
#include "demi/build/job_expander.h"
#include "demi/build/paths.h"
#include "support/folders.h"

#include <errno.h>

static void say_waiting(const char *folder)
{
    fprintf(stderr, "demi: waiting for another build that uses '%s'\n", folder);
}

/* The reason is in errno. */
static void warn_of_cache(const BuildOptions *options)
{
    fprintf(stderr, "demi: warning: cannot keep a cache in '%s': %s\n", options->cache_folder, strerror(errno));
}

/* Removes what a build that was killed may have left beside each output. */
static void remove_temporary_files(const Build *build, uint64_t tag)
{
    Arena scratch = arena_new();
    for (size_t i = 0; i < build->tasks.count; i++) {
        const char *output = task_output(&build->tasks.items[i], &scratch);
        const char *path = path_join(&scratch, build->options.output_folder, output);
        output_remove_temporary(path, tag);
        output_remove_temporary(paths_reflection(path, &scratch), tag);
        arena_clear(&scratch);
    }

    Strings shared = paths_shared_outputs(&build->options, &scratch);
    for (size_t i = 0; i < shared.count; i++)
        output_remove_temporary(shared.items[i], tag);
    arena_release(&scratch);
}

/* The program's own bytes count, since two builds of one version may compile differently. */
static Digest digest_of_compiler(void)
{
    char *path = platform_own_path();
    Digester digester = digest_start();
    digest_add_text(&digester, demi_version());
    digest_add_digest(&digester, digest_of_program(path));
    free(path);
    return digest_finish(&digester);
}

static void open_cache(Build *build)
{
    const BuildOptions *options = &build->options;
    build->compiler = digest_of_compiler();
    if (!cache_open(build->cache, options->cache_folder, options->cache_name, say_waiting))
        warn_of_cache(options);

    CacheState state = cache_state(build->cache);
    if (state.was_damaged && !options->is_quiet)
        printf("The cache in '%s' is damaged or not demi's, and is being rebuilt\n", options->cache_folder);
    if (state.was_interrupted)
        remove_temporary_files(build, state.tag);
}

static bool has_work(Build *build)
{
    const BuildOptions *options = &build->options;
    if (task_list_count(&build->tasks, TASK_WAITING) > 0 || options->depfile)
        return true;
    return options->embed && !embed_is_up_to_date(build);
}

/* Finds the tasks that are up to date, and checks that the others can do no harm. */
static bool prepare(Build *build)
{
    const BuildOptions *options = &build->options;
    if (options->depfile && !depfile_check(build))
        return false;

    bool has_earlier_cache = !options->has_no_cache && path_is_folder(options->cache_folder);
    if (has_earlier_cache) {
        open_cache(build);
        worker_pool_run(build, &build->tasks, PASS_SURVEY);
    }

    if (has_work(build) && !guard_before_jobs(build))
        return false;

    /* A new cache is made only here, so that a build which is refused leaves none behind. */
    if (!has_earlier_cache && !options->has_no_cache)
        open_cache(build);
    return true;
}

/* Trouble with a file or with a job's flags counts for more than a shader's errors. */
static ExitCode exit_code_of_tasks(const TaskList *tasks)
{
    for (size_t i = 0; i < tasks->count; i++)
        if (tasks->items[i].has_trouble)
            return EXIT_USAGE;
    return task_list_count(tasks, TASK_FAILED) > 0 ? EXIT_COMPILE : EXIT_OK;
}

static bool write_shared_outputs(Build *build)
{
    const BuildOptions *options = &build->options;
    if (!options->depfile && !options->embed)
        return true;

    if (!guard_after_jobs(build))
        return false;
    if (options->depfile && !depfile_write(build))
        return false;
    return options->embed ? embed_write(build) : true;
}

static ExitCode compile(Build *build, double start_time)
{
    if (!prepare(build))
        return EXIT_USAGE;

    worker_pool_run(build, &build->tasks, PASS_COMPILE);
    report_print_messages(build->report);

    ExitCode code = exit_code_of_tasks(&build->tasks);
    if (code == EXIT_OK && !write_shared_outputs(build))
        code = EXIT_USAGE;

    if (!build->options.only_embeds)
        summary_print(build, platform_seconds() - start_time);
    return code;
}

/* --emit-ninja, and --embed-only with --unchecked. */
static ExitCode write_without_compiling(Build *build)
{
    if (!guard_before_jobs(build))
        return EXIT_USAGE;

    bool is_written = build->options.ninja ? ninja_write(build) : embed_write(build);
    return is_written ? EXIT_OK : EXIT_USAGE;
}

static ExitCode write_outputs(Build *build, double start_time)
{
    const BuildOptions *options = &build->options;
    build->inputs = inputs_start();
    build->tool_cache = tool_cache_new();
    build->report = report_new(options, build->tasks.count);

    bool compiles = !options->ninja && !options->is_unchecked;
    ExitCode code = compiles ? compile(build, start_time) : write_without_compiling(build);

    report_free(build->report);
    tool_cache_free(build->tool_cache);
    inputs_free(&build->inputs);
    return code;
}

static void print_job(const ManifestJob *job, Arena *scratch)
{
    Text line = {.arena = scratch};
    manifest_add_word(&line, job->output);
    manifest_add_word(&line, path_join(scratch, job->folder, job->source));
    for (size_t i = 0; i < job->flags.count; i++)
        manifest_add_word(&line, job->flags.items[i]);

    /* Leave out the space before the first word. */
    puts(text_string(&line) + 1);
}

static void list_jobs(const Build *build)
{
    JobExpander expander = job_expander_start(&build->options);
    Arena scratch = arena_new();
    for (size_t i = 0; i < build->tasks.count; i++) {
        ManifestJob job = job_expand(&expander, &build->tasks.items[i], &scratch);
        print_job(&job, &scratch);
        arena_clear(&scratch);
    }

    arena_release(&scratch);
    job_expander_free(&expander);
}

static ExitCode run(Build *build, Strings arguments)
{
    double start_time = platform_seconds();
    BuildOptions *options = &build->options;
    if (!build_options_parse(options, arguments, &build->arena))
        return EXIT_USAGE;

    if (options->wants_help) {
        build_options_print_help(&build->arena);
        return EXIT_OK;
    }

    if (!task_list_make(&build->tasks, options, &build->arena))
        return EXIT_USAGE;

    if (options->only_lists) {
        list_jobs(build);
        return EXIT_OK;
    }
    return write_outputs(build, start_time);
}

int build_main(Strings arguments)
{
    Build build = {.arena = arena_new(), .cache = cache_new()};
    ExitCode code = run(&build, arguments);

    if (!cache_close(build.cache))
        warn_of_cache(&build.options);
    task_list_free(&build.tasks);
    arena_release(&build.arena);

    bool is_printed = fflush(stdout) == 0 && !ferror(stdout);
    if (!is_printed && code == EXIT_OK) {
        build_fail("cannot write the standard output: %s", strerror(errno));
        return EXIT_USAGE;
    }
    return (int)code;
}

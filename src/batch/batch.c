/* A build from start to end. The command line (settings.c) names manifests, whose jobs make the plan (plan.c). Threads
 * (workers.c) settle each job: the cache (cache.c) shows that it is up to date, or job.c compiles it. Then come the
 * messages (report.c), and the files that are about all the jobs (embed.c, depfile.c). */
#include "batch/batch.h"

#include "batch/build.h"
#include "batch/path.h"
#include "cli/command.h"

#include <errno.h>

static void say_waiting(const char *folder)
{
    fprintf(stderr, "demi: waiting for another build that uses '%s'\n", folder);
}

static void warn_of_cache(const Settings *settings)
{
    fprintf(stderr, "demi: warning: cannot keep a cache in '%s': %s\n", settings->cache, strerror(errno));
}

/* Removes the temporary files of a build that was killed. */
static void clear_up(Build *build, uint64_t tag)
{
    const Settings *settings = &build->settings;
    Pool pool = {0};
    for (size_t i = 0; i < build->plan.count; i++, pool_clear(&pool)) {
        const char *path = path_join(&pool, settings->output_folder, task_output(&build->plan.tasks[i], &pool));
        output_clear_up(path, tag);
        output_clear_up(pool_format(&pool, "%s" REFLECTION_SUFFIX, path), tag);
    }
    WordList paths = settings->embed ? embed_paths(settings, &pool) : (WordList){0};
    words_add(&pool, &paths, &settings->depfile, settings->depfile != NULL);
    for (size_t i = 0; i < paths.count; i++)
        output_clear_up(paths.items[i], tag);
    pool_free(&pool);
}

/* The program's own bytes count, since two builds of one version may compile differently. */
static void open_cache(Build *build)
{
    const Settings *settings = &build->settings;
    Digester digester = digest_start();
    digest_add_text(&digester, demi_version());
    digest_add_digest(&digester, digest_of_program(platform_own_path()));
    build->compiler = digest_finish(&digester);
    const char *name = pool_format(&build->pool, "%u-of-%u", settings->shard + 1, settings->shard_count);
    if (!cache_open(build->cache, settings->cache, name, say_waiting))
        warn_of_cache(settings);
    CacheState state = cache_state(build->cache);
    if (state.was_damaged && !settings->is_quiet)
        printf("The cache in '%s' is damaged or not demi's, and is being rebuilt\n", settings->cache);
    if (state.was_interrupted)
        clear_up(build, state.tag);
}

static bool has_failure(const Plan *plan)
{
    for (size_t i = 0; i < plan->count; i++)
        if (plan->tasks[i].state == TASK_FAILED)
            return true;
    return false;
}

static ExitCode compile(Build *build, double start)
{
    const Settings *settings = &build->settings;
    if (!settings->has_no_cache)
        open_cache(build);
    build->inputs = inputs_start();
    build->tools = tools_new();
    build->report = report_new(settings, &build->plan);
    workers_run(build);
    report_messages(build->report);
    ExitCode code = has_failure(&build->plan) ? EXIT_COMPILE : EXIT_OK;
    if (code == EXIT_OK && ((settings->depfile && !depfile_write(build)) || (settings->embed && !embed_write(build))))
        code = EXIT_USAGE;
    report_summary(build->report, platform_seconds() - start);
    report_free(build->report);
    tools_free(build->tools);
    inputs_free(&build->inputs);
    return code;
}

static void list_jobs(const Build *build)
{
    Speller speller = {.settings = &build->settings};
    Pool pool = {0};
    for (size_t i = 0; i < build->plan.count; i++, pool_clear(&pool)) {
        ManifestJob job = task_job(&build->plan.tasks[i], &speller, &pool);
        String line = {0};
        manifest_add_word(&line, job.output);
        manifest_add_word(&line, path_join(&pool, job.folder, job.source));
        for (size_t j = 0; j < job.flags.count; j++)
            manifest_add_word(&line, job.flags.items[j]);
        puts(string_finish(&line, &pool) + 1);
    }
    pool_free(&pool);
    pool_free(&speller.pool);
}

static ExitCode carry_out(Build *build, double start)
{
    const Settings *settings = &build->settings;
    if (settings->wants_help) {
        settings_print_help();
        return EXIT_OK;
    }
    if (!plan_make(&build->plan, settings, &build->pool))
        return EXIT_USAGE;
    if (settings->only_lists) {
        list_jobs(build);
        return EXIT_OK;
    }
    if (settings->ninja || settings->only_embeds)
        return (settings->ninja ? ninja_write : embed_write)(build) ? EXIT_OK : EXIT_USAGE;
    return compile(build, start);
}

int batch_main(int argc, char **argv)
{
    double start = platform_seconds();
    Build build = {.cache = cache_new()};
    bool is_parsed = settings_parse(&build.settings, (size_t)argc - 1, argv + 1, &build.pool);
    ExitCode code = is_parsed ? carry_out(&build, start) : EXIT_USAGE;
    if (!cache_close(build.cache))
        warn_of_cache(&build.settings);
    plan_free(&build.plan);
    pool_free(&build.pool);
    if ((fflush(stdout) != 0 || ferror(stdout)) && code == EXIT_OK) {
        report_failure("cannot write the standard output: %s", strerror(errno));
        code = EXIT_USAGE;
    }
    return (int)code;
}

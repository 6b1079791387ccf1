/* --emit-ninja: the build as a file for Ninja, which is to run in that file's folder. Each command stands alone, so
 * anything that runs commands can take them from `ninja -t commands`. */
#include "batch/build.h"

#include "batch/path.h"

#include <errno.h>

/* The shell takes these as they are. */
#define PLAIN_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,/:@"

typedef struct {
    Build *build;
    OutputStream stream;
    Pool scratch;
    const char *home;          /* the file's folder */
    const char *output_folder; /* from there */
    const char *program;
    const char *unspelled; /* a word that Ninja cannot hold */
} Ninja;

static void add(Ninja *ninja, const char *text)
{
    string_add(&ninja->stream.text, text);
}

/* Ninja has no escape for a bar in a path, but takes one from a variable. */
static void add_escaped(Ninja *ninja, const char *text, const char *specials)
{
    if (strpbrk(text, "\r\n"))
        ninja->unspelled = pool_string(&ninja->build->pool, text);
    for (; *text; text++) {
        bool is_special = strchr(specials, *text) != NULL;
        add(ninja, is_special ? "$" : "");
        add(ninja, is_special && *text == '|' ? "{bar}" : (char[]){*text, '\0'});
    }
}

static void add_path(Ninja *ninja, const char *path)
{
    add(ninja, " ");
    add_escaped(ninja, path, "$ :|");
}

/* Double quotes serve on Windows too, so they are used where they are enough. */
static void add_argument(Ninja *ninja, const char *word)
{
    const char *quote = *word && !word[strspn(word, PLAIN_CHARACTERS)] ? "" : strpbrk(word, "\"$`\\!") ? "'" : "\"";
    String quoted = {0};
    string_format(&quoted, " %s", quote);
    for (; *word; word++)
        string_add(&quoted, *word == '\'' && *quote == '\'' ? "'\\''" : (char[]){*word, '\0'});
    string_add(&quoted, quote);
    add_escaped(ninja, string_finish(&quoted, &ninja->scratch), "$");
}

static void add_arguments(Ninja *ninja, WordList words)
{
    for (size_t i = 0; i < words.count; i++)
        add_argument(ninja, words.items[i]);
}

static const char *from_home(Ninja *ninja, const char *path)
{
    return path_seen_from(&ninja->scratch, ninja->home, path);
}

/* The start of a command. */
static void add_program(Ninja *ninja)
{
    add(ninja, "  command =");
    add_argument(ninja, ninja->program);
    add(ninja, " build --quiet --no-cache -o");
    add_argument(ninja, ninja->output_folder);
    add(ninja, ninja->build->settings.reflects ? " --reflect" : "");
}

/* The end of one that is about the whole build. */
static void add_whole_build(Ninja *ninja)
{
    const Settings *settings = &ninja->build->settings;
    if (settings->embed) {
        add(ninja, " --embed");
        add_argument(ninja, pool_format(&ninja->scratch, "%s.h", from_home(ninja, settings->embed)));
    }
    if (settings->shard_count > 1)
        string_format(&ninja->stream.text, " --shard %u/%u", settings->shard + 1, settings->shard_count);
    add_arguments(ninja, settings_flags(settings, ninja->home, &ninja->scratch));
    add(ninja, " --");
    for (size_t i = 0; i < settings->manifests.count; i++)
        add_argument(ninja, from_home(ninja, settings->manifests.items[i]));
    for (size_t i = 0; i < settings->shaders.count; i++)
        add_argument(ninja, from_home(ninja, settings->shaders.items[i]));
    add(ninja, "\n");
}

static void add_outputs(Ninja *ninja, const Task *task)
{
    const char *path = path_join(&ninja->scratch, ninja->output_folder, task_output(task, &ninja->scratch));
    add_path(ninja, path);
    if (ninja->build->settings.reflects)
        add_path(ninja, pool_format(&ninja->scratch, "%s" REFLECTION_SUFFIX, path));
}

static void add_job(Ninja *ninja, const Task *task, Speller *speller)
{
    Pool *scratch = &ninja->scratch;
    ManifestJob job = task_job(task, speller, scratch);
    const char *folder = from_home(ninja, job.folder);
    add(ninja, "build");
    add_outputs(ninja, task);
    add(ninja, ": compile");
    add_path(ninja, path_join(scratch, folder, job.source));
    add(ninja, " |");
    add_path(ninja, ninja->program);
    const char *depfile = pool_format(scratch, "%s.ninja.d", path_join(scratch, ninja->output_folder, job.output));
    add(ninja, "\n  depfile =");
    add_path(ninja, depfile);
    add(ninja, "\n  job =");
    const char *words[] = {"--depfile", depfile,    "--job",   manifest_dialect_name(job.dialect),
                           folder,      job.source, job.output};
    add_arguments(ninja, (WordList){words, sizeof words / sizeof *words});
    add_arguments(ninja, job.flags);
    add(ninja, "\n");
}

static void add_jobs(Ninja *ninja)
{
    const Plan *plan = &ninja->build->plan;
    add(ninja, "rule compile\n");
    add_program(ninja);
    add(ninja, " --depfile-target job $job\n  description = demi $out\n  deps = gcc\n  restat = 1\n\n");
    Speller speller = {.settings = &ninja->build->settings};
    for (size_t i = 0; i < plan->count; i++, pool_clear(&ninja->scratch)) {
        add_job(ninja, &plan->tasks[i], &speller);
        output_drain(&ninja->stream);
    }
    pool_free(&speller.pool);
}

static void add_paths_from_home(Ninja *ninja, WordList paths)
{
    for (size_t i = 0; i < paths.count; i++)
        add_path(ninja, from_home(ninja, paths.items[i]));
}

/* It depends on the Ninja file itself, which changes when a job is taken away. */
static void add_embedding(Ninja *ninja, const char *own_name)
{
    Build *build = ninja->build;
    add(ninja, "\nrule embed\n");
    add_program(ninja);
    add(ninja, " --embed-only");
    add_whole_build(ninja);
    add(ninja, "  description = demi $out\n  restat = 1\n\nbuild");
    add_paths_from_home(ninja, embed_paths(&build->settings, &build->pool));
    add(ninja, ": embed");
    add_path(ninja, own_name);
    for (size_t i = 0; i < build->plan.count; i++, pool_clear(&ninja->scratch)) {
        add(ninja, " $\n   ");
        add_outputs(ninja, &build->plan.tasks[i]);
        output_drain(&ninja->stream);
    }
    add(ninja, "\n");
}

/* Each origin is also a target with nothing to do, so that Ninja goes on when it has been deleted. */
static void add_renewal(Ninja *ninja, const char *own_name)
{
    WordList origins = plan_origins(&ninja->build->plan, &ninja->build->pool);
    add(ninja, "\nrule renew\n");
    add_program(ninja);
    add(ninja, " --emit-ninja");
    add_argument(ninja, own_name);
    add_whole_build(ninja);
    add(ninja, "  description = demi $out\n  generator = 1\n  restat = 1\n\nbuild");
    add_path(ninja, own_name);
    add(ninja, ": renew");
    add_paths_from_home(ninja, origins);
    add(ninja, "\n");
    for (size_t i = 0; i < origins.count; i++) {
        add(ninja, "build");
        add_path(ninja, from_home(ninja, origins.items[i]));
        add(ninja, ": phony\n");
    }
}

bool ninja_write(Build *build)
{
    const Settings *settings = &build->settings;
    char *program = platform_own_path();
    Ninja ninja = {.build = build,
                   .stream = output_open(settings->ninja, cache_state(build->cache).tag),
                   .home = path_folder(&build->pool, settings->ninja),
                   .program = program ? program : "demi"};
    ninja.output_folder = path_seen_from(&build->pool, ninja.home, settings->output_folder);
    add(&ninja, "# Made by demi build. Do not edit. Run Ninja in this file's folder.\n"
                "ninja_required_version = 1.10\nbar = |\n\n");
    add_jobs(&ninja);
    if (settings->embed)
        add_embedding(&ninja, path_name(settings->ninja));
    add_renewal(&ninja, path_name(settings->ninja));
    pool_free(&ninja.scratch);
    free(program);
    ninja.stream.error = ninja.unspelled ? ECANCELED : ninja.stream.error;
    if (output_close(&ninja.stream, &(FileState){0}))
        return true;
    return ninja.unspelled ? report_failure("Ninja cannot be given '%s', which has a line break", ninja.unspelled)
                           : report_unwritten(settings->ninja);
}

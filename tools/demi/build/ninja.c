/* --emit-ninja: the build as a file for Ninja, which is to run in that file's folder. Each command stands alone, so
 * anything that runs commands can take them from `ninja -t commands`.
 *
 * Its rules are `compile` for each job, `embed` for the files of --embed, and `renew` for the file itself. */
#include "demi/build/internal.h"

#include "demi/build/job_expander.h"
#include "demi/build/paths.h"
#include "support/depfile_path.h"
#include "support/folders.h"

/* The characters that a shell takes as they are, and those that it interprets even between double quotes. */
#define PLAIN_IN_SHELL "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,/:@"
#define SPECIAL_IN_DOUBLE_QUOTES "\"$`\\!"

/* The characters that Ninja needs escaped. */
#define SPECIAL_IN_PATH "$ :|"
#define SPECIAL_IN_COMMAND "$"

typedef struct {
    Build *build;
    OutputStream stream;
    Arena scratch;
    const char *home;          /* the file's folder */
    const char *own_name;      /* the file's name in it */
    const char *output_folder; /* as seen from there */
    const char *program;       /* demi's path */
    const char *refused_word;  /* the latest that has a line break, which Ninja has no escape for; null if none has */
} NinjaWriter;

/* Words */

static void add(NinjaWriter *ninja, const char *text)
{
    text_add(&ninja->stream.text, text);
}

static void add_escaped(NinjaWriter *ninja, const char *word, const char *specials)
{
    if (strpbrk(word, "\r\n"))
        ninja->refused_word = arena_duplicate(&ninja->build->arena, word);

    Text *text = &ninja->stream.text;
    for (; *word; word++) {
        if (!strchr(specials, *word))
            text_add_character(text, *word);
        else if (*word == '|')
            text_add(text, "${bar}"); /* Ninja has no escape for a bar, but takes one from a variable */
        else
            text_format(text, "$%c", *word);
    }
}

static void add_path(NinjaWriter *ninja, const char *path)
{
    add(ninja, " ");
    add_escaped(ninja, path, SPECIAL_IN_PATH);
}

static void add_in_single_quotes(Text *text, const char *word)
{
    text_add(text, "'");
    for (; *word; word++) {
        if (*word == '\'')
            text_add(text, "'\\''");
        else
            text_add_character(text, *word);
    }
    text_add(text, "'");
}

/* On Windows, Ninja runs a command with no shell. The program's C runtime takes backslashes literally unless a quote
 * follows them, so only those are doubled. */
static void add_in_windows_quotes(Text *text, const char *word)
{
    text_add(text, "\"");
    for (; *word; word++) {
        char after_backslashes = word[strspn(word, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0')
            text_add(text, "\\");
        text_add_character(text, *word);
    }
    text_add(text, "\"");
}

static void add_for_shell(Text *text, const char *word)
{
    bool is_plain = *word && word[strspn(word, PLAIN_IN_SHELL)] == '\0';
    if (is_plain)
        text_add(text, word);
    else if (!PLATFORM_HAS_POSIX_SHELL)
        add_in_windows_quotes(text, word);
    else if (!strpbrk(word, SPECIAL_IN_DOUBLE_QUOTES))
        text_format(text, "\"%s\"", word);
    else
        add_in_single_quotes(text, word);
}

static void add_argument(NinjaWriter *ninja, const char *word)
{
    Text quoted = {.arena = &ninja->scratch};
    text_add(&quoted, " ");
    add_for_shell(&quoted, word);
    add_escaped(ninja, text_string(&quoted), SPECIAL_IN_COMMAND);
}

static void add_arguments(NinjaWriter *ninja, Strings words)
{
    for (size_t i = 0; i < words.count; i++)
        add_argument(ninja, words.items[i]);
}

static const char *seen_from_home(NinjaWriter *ninja, const char *path)
{
    return path_seen_from(&ninja->scratch, ninja->home, path);
}

static void add_paths_from_home(NinjaWriter *ninja, Strings paths)
{
    for (size_t i = 0; i < paths.count; i++)
        add_path(ninja, seen_from_home(ninja, paths.items[i]));
}

/* Commands */

/* Starts a rule, and its command with what all the commands have. */
static void start_rule(NinjaWriter *ninja, const char *name)
{
    text_format(&ninja->stream.text, "\nrule %s\n  command =", name);
    add_argument(ninja, ninja->program);
    add(ninja, " build --quiet --no-cache -o");
    add_argument(ninja, ninja->output_folder);

    const BuildOptions *options = &ninja->build->options;
    if (!options->boundary)
        add(ninja, " --anywhere");
    if (options->reflects)
        add(ninja, " --reflect");
}

/* Ends a command with the arguments that describe this whole build. */
static void add_whole_build(NinjaWriter *ninja)
{
    const BuildOptions *options = &ninja->build->options;
    if (options->embed) {
        add(ninja, " --embed");
        add_argument(ninja, arena_printf(&ninja->scratch, "%s.h", seen_from_home(ninja, options->embed)));
    }
    if (options->shard_count > 1)
        text_printf(&ninja->stream.text, " --shard %u/%u", options->shard + 1, options->shard_count);

    add_arguments(ninja, job_shared_flags(options, ninja->home, &ninja->scratch));
    add(ninja, " --folder");
    add_argument(ninja, seen_from_home(ninja, options->folder));

    add(ninja, " --");
    for (size_t i = 0; i < options->manifests.count; i++)
        add_argument(ninja, seen_from_home(ninja, options->manifests.items[i]));
    add_arguments(ninja, options->shaders);
    add(ninja, "\n");
}

/* Rules */

static void add_outputs(NinjaWriter *ninja, const Task *task)
{
    const char *path = path_join(&ninja->scratch, ninja->output_folder, task_output(task, &ninja->scratch));
    add_path(ninja, path);
    if (ninja->build->options.reflects)
        add_path(ninja, paths_reflection(path, &ninja->scratch));
}

static void add_job(NinjaWriter *ninja, const Task *task, const ManifestJob *job)
{
    Arena *scratch = &ninja->scratch;
    const char *folder = seen_from_home(ninja, job->folder);
    const char *depfile = arena_printf(scratch, "%s.ninja.d", path_join(scratch, ninja->output_folder, job->output));

    add(ninja, "build");
    add_outputs(ninja, task);
    add(ninja, ": compile");
    add_path(ninja, path_join(scratch, folder, job->source));
    add(ninja, " |");
    add_path(ninja, ninja->program);

    add(ninja, "\n  depfile =");
    add_path(ninja, depfile);

    add(ninja, "\n  job = --depfile");
    add_argument(ninja, depfile);
    add(ninja, " --job");
    add_argument(ninja, manifest_dialect_name(job->dialect));
    add_argument(ninja, folder);
    add_argument(ninja, job->source);
    add_argument(ninja, job->output);
    add_arguments(ninja, job->flags);
    add(ninja, "\n");
}

static void add_compile_rule(NinjaWriter *ninja)
{
    start_rule(ninja, "compile");
    add(ninja, " --depfile-target job $job\n"
               "  description = demi $out\n"
               "  deps = gcc\n"
               "  restat = 1\n\n");

    const TaskList *tasks = &ninja->build->tasks;
    JobExpander expander = job_expander_start(&ninja->build->options);
    for (size_t i = 0; i < tasks->count; i++) {
        ManifestJob job = job_expand(&expander, &tasks->items[i], &ninja->scratch);
        add_job(ninja, &tasks->items[i], &job);
        output_drain(&ninja->stream);
        arena_clear(&ninja->scratch);
    }
    job_expander_free(&expander);
}

static void add_embed_rule(NinjaWriter *ninja)
{
    Build *build = ninja->build;
    start_rule(ninja, "embed");
    add(ninja, " --embed-only --unchecked");
    add_whole_build(ninja);
    add(ninja, "  description = demi $out\n"
               "  restat = 1\n\n");

    /* The embedded files depend on the Ninja file too, since only that changes when a job is taken away. */
    add(ninja, "build");
    add_paths_from_home(ninja, paths_embedded(&build->options, &ninja->scratch));
    add(ninja, ": embed");
    add_path(ninja, ninja->own_name);

    for (size_t i = 0; i < build->tasks.count; i++) {
        add(ninja, " $\n   ");
        add_outputs(ninja, &build->tasks.items[i]);
        output_drain(&ninja->stream);
        arena_clear(&ninja->scratch);
    }
    add(ninja, "\n");
}

static void add_renew_rule(NinjaWriter *ninja)
{
    start_rule(ninja, "renew");
    add(ninja, " --emit-ninja");
    add_argument(ninja, ninja->own_name);
    add_whole_build(ninja);
    add(ninja, "  description = demi $out\n"
               "  generator = 1\n"
               "  restat = 1\n\n");

    Strings origins = task_list_origins(&ninja->build->tasks, &ninja->scratch);
    add(ninja, "build");
    add_path(ninja, ninja->own_name);
    add(ninja, ": renew");
    add_paths_from_home(ninja, origins);
    add(ninja, "\n");

    /* Each origin is also a target with nothing to do, so that Ninja goes on when it has been deleted. */
    for (size_t i = 0; i < origins.count; i++) {
        add(ninja, "build");
        add_path(ninja, seen_from_home(ninja, origins.items[i]));
        add(ninja, ": phony\n");
    }
}

/* The file */

/* Each job will name its source in a depfile, so a source that no depfile can name is refused at once. */
static bool check_sources(NinjaWriter *ninja)
{
    const TaskList *tasks = &ninja->build->tasks;
    Arena *scratch = &ninja->scratch;
    for (size_t i = 0; i < tasks->count; i++) {
        ManifestJob job = manifest_job(tasks->items[i].manifest, tasks->items[i].index, scratch);
        const char *source = path_tidy(scratch, path_join(scratch, seen_from_home(ninja, job.folder), job.source));
        const char *obstacle = depfile_obstacle(source, DEPFILE_PREREQUISITE);
        if (obstacle)
            return build_fail(DEPFILE_REFUSAL, source, obstacle);
        arena_clear(scratch);
    }
    return true;
}

static bool write_file(NinjaWriter *ninja)
{
    if (!check_sources(ninja))
        return false;

    Build *build = ninja->build;
    const BuildOptions *options = &build->options;
    output_open(&ninja->stream, options->ninja, cache_state(build->cache).tag);
    ninja->output_folder = path_seen_from(&build->arena, ninja->home, options->output_folder);

    add(ninja, "# Made by demi build. Do not edit. Run Ninja in this file's folder.\n"
               "ninja_required_version = 1.10\n"
               "bar = |\n");
    add_compile_rule(ninja);
    if (options->embed)
        add_embed_rule(ninja);
    add_renew_rule(ninja);

    if (ninja->refused_word) {
        output_abandon(&ninja->stream);
        return build_fail("Ninja cannot be given '%s', which has a line break", ninja->refused_word);
    }
    if (!output_close(&ninja->stream, NULL))
        return build_fail_to_write(options->ninja);
    return true;
}

bool ninja_write(Build *build)
{
    char *program = platform_own_path();
    NinjaWriter ninja = {.build = build,
                         .scratch = arena_new(),
                         .home = path_folder(&build->arena, build->options.ninja),
                         .own_name = path_name(build->options.ninja),
                         .program = program ? program : "demi"};
    bool is_written = write_file(&ninja);

    arena_release(&ninja.scratch);
    free(program);
    return is_written;
}

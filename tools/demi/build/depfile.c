/* --depfile: what the outputs were made from, as rules for Make or Ninja. Paths are relative to the current folder.
 *
 * Some paths have no spelling in a depfile. To refuse those early, the rules are gone through once before any job runs,
 * with nothing written and with no included files. */
#include "demi/build/internal.h"

#include "base/path.h"
#include "demi/build/paths.h"
#include "support/depfile_path.h"

#include <assert.h>

typedef struct {
    Digest key;         /* of its path */
    size_t latest_rule; /* that names it */
} Prerequisite;

typedef struct {
    Build *build;
    OutputStream *stream; /* null if the paths are only checked */
    Arena arena;
    Arena scratch;   /* cleared after each task */
    bool is_refused; /* a path has no spelling */

    /* The prerequisites of all the rules, each once. */
    DigestTable prerequisites;
    Strings prerequisite_paths;

    /* The rule in hand. */
    size_t rule; /* its number */
    bool has_colon;
} Depfile;

static void add_text(Depfile *depfile, const char *text)
{
    if (depfile->stream)
        text_add(&depfile->stream->text, text);
}

static void add_path(Depfile *depfile, const char *path, DepfileRole role)
{
    const char *obstacle = depfile_obstacle(path, role);
    if (obstacle) {
        /* Only the first is reported, since one folder's name may spoil thousands of paths. */
        if (!depfile->is_refused)
            build_fail(DEPFILE_REFUSAL, path, obstacle);
        depfile->is_refused = true;
        return;
    }

    if (depfile->stream) {
        depfile_add_path(&depfile->stream->text, path);
        output_drain(depfile->stream);
    }
}

/* Notes that the rule in hand names the path. Returns false if it has done so already. */
static bool note_prerequisite(Depfile *depfile, const char *path)
{
    Digest key = digest_of_text(path);
    Prerequisite *prerequisite = digest_find(&depfile->prerequisites, key);
    if (prerequisite && prerequisite->latest_rule == depfile->rule)
        return false;

    if (!prerequisite) {
        Arena *arena = &depfile->arena;
        prerequisite = ARENA_NEW(arena, Prerequisite);
        prerequisite->key = key;
        digest_put(&depfile->prerequisites, prerequisite);
        VECTOR_PUSH(arena, depfile->prerequisite_paths, arena_duplicate(arena, path));
    }
    prerequisite->latest_rule = depfile->rule;
    return true;
}

static void add_prerequisite(Depfile *depfile, const char *untidy_path)
{
    const char *path = path_tidy(&depfile->scratch, untidy_path);
    if (!note_prerequisite(depfile, path))
        return;

    if (depfile->stream && !depfile->has_colon)
        depfile_add_colon(&depfile->stream->text, path);
    depfile->has_colon = true;

    add_text(depfile, " \\\n  ");
    add_path(depfile, path, DEPFILE_PREREQUISITE);
}

static void end_rule(Depfile *depfile)
{
    add_text(depfile, depfile->has_colon ? "\n" : ":\n");
    depfile->has_colon = false;
    depfile->rule++;
}

/* Adds the files that a job in this folder looked for and found. */
static void add_includes(Depfile *depfile, const char *folder, const Probes *probes)
{
    assert(probes);
    for (const char *probe = probes_first(probes); probe; probe = probes_next(probes, probe)) {
        if (*probe != PROBE_FILE)
            continue;

        const char *path = path_join(&depfile->scratch, folder, probe_name(probe));
        if (!inputs_get(&depfile->build->inputs, path)->error)
            add_prerequisite(depfile, path);
    }
}

static void add_prerequisites_of(Depfile *depfile, const Task *task)
{
    ManifestJob job = manifest_job(task->manifest, task->index, &depfile->scratch);
    add_prerequisite(depfile, path_join(&depfile->scratch, job.folder, job.source));
    if (depfile->stream)
        add_includes(depfile, job.folder, task->probes);
    if (manifest_path(task->manifest))
        add_prerequisite(depfile, manifest_path(task->manifest));

    arena_clear(&depfile->scratch);
}

static void add_rule_for_each_task(Depfile *depfile)
{
    const Build *build = depfile->build;
    for (size_t i = 0; i < build->tasks.count; i++) {
        const Task *task = &build->tasks.items[i];
        const char *output = task_output(task, &depfile->scratch);
        add_path(depfile, path_join(&depfile->scratch, build->options.output_folder, output), DEPFILE_TARGET);
        add_prerequisites_of(depfile, task);
        end_rule(depfile);
    }
}

static void add_rule_for_whole_build(Depfile *depfile, Strings targets)
{
    for (size_t i = 0; i < targets.count; i++) {
        if (i > 0)
            add_text(depfile, " ");
        add_path(depfile, targets.items[i], DEPFILE_TARGET);
    }

    const TaskList *tasks = &depfile->build->tasks;
    for (size_t i = 0; i < tasks->count; i++)
        add_prerequisites_of(depfile, &tasks->items[i]);

    /* These include the folders that were searched, since a folder changes when a shader is added to it. */
    Strings origins = task_list_origins(tasks, &depfile->arena);
    for (size_t i = 0; i < origins.count; i++)
        add_prerequisite(depfile, origins.items[i]);
    end_rule(depfile);
}

/* With an empty rule for each prerequisite, Make goes on when an included file has been deleted. */
static void add_empty_rules(Depfile *depfile)
{
    for (size_t i = 0; i < depfile->prerequisite_paths.count; i++) {
        const char *path = depfile->prerequisite_paths.items[i];
        if (depfile_obstacle(path, DEPFILE_TARGET))
            continue;

        add_path(depfile, path, DEPFILE_TARGET);
        end_rule(depfile);
    }
}

/* Returns false if a path is refused. With a null stream it only checks the paths. */
static bool add_rules(Build *build, OutputStream *stream)
{
    const BuildOptions *options = &build->options;
    Depfile depfile = {.build = build, .stream = stream, .arena = arena_new(), .scratch = arena_new()};

    if (options->depfile_target)
        add_rule_for_whole_build(&depfile, strings_of(&options->depfile_target, 1));
    else if (options->embed)
        add_rule_for_whole_build(&depfile, paths_embedded(options, &depfile.arena));
    else
        add_rule_for_each_task(&depfile);
    add_empty_rules(&depfile);

    digest_free_table(&depfile.prerequisites);
    arena_release(&depfile.scratch);
    arena_release(&depfile.arena);
    return !depfile.is_refused;
}

bool depfile_check(Build *build)
{
    return add_rules(build, NULL);
}

bool depfile_write(Build *build)
{
    const char *path = build->options.depfile;
    OutputStream stream;
    output_open(&stream, path, cache_state(build->cache).tag);

    if (!add_rules(build, &stream)) {
        output_abandon(&stream);
        return false;
    }
    if (!output_close(&stream, NULL))
        return build_fail_to_write(path);
    return true;
}

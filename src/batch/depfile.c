/* --depfile: what the outputs were made from, as rules for Make or Ninja. Paths are from the current folder. */
#include "batch/build.h"

#include "batch/path.h"

#include <errno.h>

typedef struct {
    Digest path;
    size_t rule; /* the latest that names it */
} Mention;

typedef struct {
    Build *build;
    OutputStream stream;
    Pool scratch;
    size_t rule;
    DigestTable mentions;
    WordList prerequisites; /* of all the rules, each once */
    const char *unspelled;  /* a path that a depfile cannot hold */
} Depfile;

static void add_path(Depfile *depfile, const char *before, const char *path)
{
    string_add(&depfile->stream.text, before);
    if (!buffer_add_make_path(&depfile->stream.text, path))
        depfile->unspelled = pool_string(&depfile->build->pool, path);
    output_drain(&depfile->stream);
}

static void add_prerequisite(Depfile *depfile, const char *folder, const char *name)
{
    Pool *pool = &depfile->build->pool;
    const char *path = path_tidy(&depfile->scratch, path_join(&depfile->scratch, folder, name));
    Digest key = digest_of_text(path);
    Mention *mention = digest_find(&depfile->mentions, key);
    if (mention && mention->rule == depfile->rule)
        return;
    if (!mention) {
        mention = pool_copy(pool, &(Mention){.path = key}, sizeof *mention);
        digest_put(&depfile->mentions, mention);
        LIST_ADD(pool, depfile->prerequisites, pool_string(pool, path));
    }
    mention->rule = depfile->rule;
    add_path(depfile, " \\\n  ", path);
}

static void add_task(Depfile *depfile, const Task *task)
{
    Pool *scratch = &depfile->scratch;
    ManifestJob job = manifest_job(task->manifest, task->index, scratch);
    add_prerequisite(depfile, job.folder, job.source);
    for (const char *probe = NULL; probes_next(task->probes, &probe);)
        if (*probe == PROBE_FILE &&
            !inputs_get(&depfile->build->inputs, path_join(scratch, job.folder, probe + 1))->error)
            add_prerequisite(depfile, job.folder, probe + 1);
    if (manifest_path(task->manifest))
        add_prerequisite(depfile, ".", manifest_path(task->manifest));
    pool_clear(scratch);
}

static void add_rule_for_each(Depfile *depfile)
{
    const Build *build = depfile->build;
    for (const Task *task = build->plan.tasks; task < build->plan.tasks + build->plan.count; task++, depfile->rule++) {
        add_path(depfile, "",
                 path_join(&depfile->scratch, build->settings.output_folder, task_output(task, &depfile->scratch)));
        string_add(&depfile->stream.text, ":");
        add_task(depfile, task);
        string_add(&depfile->stream.text, "\n");
    }
}

/* A folder changes when a shader is added to it. */
static void add_rule_for_all(Depfile *depfile, WordList targets)
{
    const Plan *plan = &depfile->build->plan;
    for (size_t i = 0; i < targets.count; i++)
        add_path(depfile, i ? " " : "", targets.items[i]);
    string_add(&depfile->stream.text, ":");
    for (size_t i = 0; i < plan->count; i++)
        add_task(depfile, &plan->tasks[i]);
    WordList origins = plan_origins(plan, &depfile->build->pool);
    for (size_t i = 0; i < origins.count; i++)
        add_prerequisite(depfile, ".", origins.items[i]);
    string_add(&depfile->stream.text, "\n");
}

bool depfile_write(Build *build)
{
    const Settings *settings = &build->settings;
    Depfile depfile = {.build = build, .stream = output_open(settings->depfile, cache_state(build->cache).tag)};
    const char *target = settings->depfile_target;
    if (target)
        add_rule_for_all(&depfile, (WordList){&target, 1});
    else if (settings->embed)
        add_rule_for_all(&depfile, embed_paths(settings, &build->pool));
    else
        add_rule_for_each(&depfile);
    /* With an empty rule for each, Make goes on when an included file has been deleted. */
    for (size_t i = 0; i < depfile.prerequisites.count; i++) {
        add_path(&depfile, "", depfile.prerequisites.items[i]);
        string_add(&depfile.stream.text, ":\n");
    }
    digest_free_table(&depfile.mentions);
    pool_free(&depfile.scratch);
    depfile.stream.error = depfile.unspelled ? ECANCELED : depfile.stream.error;
    if (output_close(&depfile.stream, &(FileState){0}))
        return true;
    return depfile.unspelled ? report_failure("a depfile cannot name '%s', which has a line break", depfile.unspelled)
                             : report_unwritten(settings->depfile);
}

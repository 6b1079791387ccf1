/* From the paths on the command line to a list of jobs, each with a name. */
#include "regress/regress.h"

#include "batch/path.h"
#include "cli/run.h"

#include <errno.h>

Dialect dialect_of_manifest(ManifestDialect dialect)
{
    return dialect_of_program(manifest_dialect_name(dialect));
}

/* A path below the current folder is named from there, so that a baseline suits any checkout. */
static const char *job_name(Pool *pool, const char *here, const char *path)
{
    path = path_tidy(pool, path);
    return here && starts_with(path, here) && path[strlen(here)] == '/' ? path + strlen(here) + 1 : path;
}

static bool names_target(WordList flags)
{
    Command command;
    Buffer messages = {0};
    command_parse(&command, DIALECT_GLSLANG, flags.count, (char *const *)flags.items, &messages);
    bool is_named = command.client != DEMI_CLIENT_NONE;
    command_free(&command);
    buffer_free(&messages);
    return is_named;
}

/* It runs in the current folder, as its flags expect, and in glslc's dialect if that is the only reference. */
static ManifestJob job_of_shader(Session *session, const char *source)
{
    const Settings *settings = &session->settings;
    ManifestJob job = {.dialect = settings->glslc && !settings->glslang ? MANIFEST_GLSLC : MANIFEST_DEMI,
                       .folder = ".",
                       .source = source,
                       .output = source};
    words_add(&session->pool, &job.flags, settings->flags.items, settings->flags.count);
    if (job.dialect == MANIFEST_DEMI && (!job.flags.count || !names_target(job.flags)))
        LIST_ADD(&session->pool, job.flags, "-V");
    return job;
}

static bool add_path(Session *session, const char *here, const char *path)
{
    FileStatus status;
    if (!platform_status(path, &status))
        return complain("cannot read '%s': %s", path, strerror(errno));
    bool is_manifest = status.kind != FILE_FOLDER && stage_of_path(path) == NO_STAGE && !path_has_suffix(path, ".glsl");
    Manifest *manifest = is_manifest ? manifest_read(path) : manifest_of_shaders(path);
    Pool *pool = &session->pool;
    LIST_ADD(pool, session->manifests, manifest);
    if (manifest_error(manifest)) {
        fprintf(stderr, "%s\n", manifest_error(manifest));
        return false;
    }
    if (is_manifest && session->settings.flags.count)
        return complain("flags after -- are for shaders and folders; '%s' is a manifest, which has its own", path);
    for (size_t i = 0; i < manifest_job_count(manifest); i++) {
        ManifestJob job = manifest_job(manifest, i, pool);
        if (!is_manifest)
            job = job_of_shader(session, path_tidy(pool, path_join(pool, job.folder, job.source)));
        const char *name = job_name(pool, here, job.output);
        if (!session->settings.only || is_same(session->settings.only, name))
            LIST_ADD(pool, session->trials, (Trial){.name = name, .job = job});
    }
    return true;
}

bool jobs_gather(Session *session)
{
    const Settings *settings = &session->settings;
    char *here = platform_real_path(".");
    bool is_gathered = true;
    for (size_t i = 0; i < settings->paths.count && is_gathered; i++)
        is_gathered = add_path(session, here, settings->paths.items[i]);
    free(here);
    if (is_gathered && !session->trials.count)
        return settings->only ? complain("no job is named '%s'", settings->only) : complain("there are no jobs");
    return is_gathered;
}

/* Every path becomes a manifest, even that of a single shader, and each job of a manifest becomes a trial. */
#include "regress/jobs.h"

#include "command/command.h"
#include "regress/trouble.h"
#include "support/digest.h"
#include "support/folders.h"

#include <errno.h>

/* A path below the current folder is named from there, so that a baseline suits any checkout. `here` may be null. */
static const char *job_name(Arena *arena, const char *here, const char *output)
{
    const char *path = path_tidy(arena, output);
    bool is_below_here = here && starts_with(path, here) && path[strlen(here)] == '/';
    return is_below_here ? path_below(here, path) : path;
}

static bool names_target(Arena *arena, Strings flags)
{
    if (flags.count == 0)
        return false;

    Command command;
    command_parse(&command, arena, DEMI_DIALECT_GLSLANG, flags);
    bool has_target = command.target.client != DEMI_CLIENT_NONE;
    command_free(&command);
    return has_target;
}

/* The job of a shader that no manifest names. It runs in the current folder, as the flags on the command line expect.
 * It is in glslc's dialect if that is the only reference. */
static ManifestJob job_of_shader(Session *session, const char *source)
{
    const RegressOptions *options = &session->options;
    bool is_glslc = options->glslc && !options->glslang;
    ManifestJob job = {.dialect = is_glslc ? DEMI_DIALECT_GLSLC : DEMI_DIALECT_DEMI,
                       .folder = ".",
                       .source = source,
                       .output = source};

    strings_add(&session->arena, &job.flags, options->flags.items, options->flags.count);
    if (!is_glslc && !names_target(&session->arena, job.flags))
        VECTOR_PUSH(&session->arena, job.flags, "-V");
    return job;
}

static void add_trial(Session *session, const char *here, ManifestJob job)
{
    const char *name = job_name(&session->arena, here, job.output);
    if (session->options.only && !is_same_text(session->options.only, name))
        return;

    Trial trial = {.arena = arena_new(), .name = name, .job = job};
    VECTOR_PUSH(&session->arena, session->trials, trial);
}

static bool is_shader_name(const char *path)
{
    return demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN || path_has_suffix(path, ".glsl");
}

static bool add_path(Session *session, const char *here, const char *path)
{
    FileStatus status;
    if (!platform_status(path, &status))
        return complain("cannot read '%s': %s", path, strerror(errno));

    Arena *arena = &session->arena;
    bool is_manifest = status.kind != FILE_FOLDER && !is_shader_name(path);
    Manifest *manifest = is_manifest ? manifest_read(path) : manifest_of_shaders(path);
    VECTOR_PUSH(arena, session->manifests, manifest);

    if (manifest_error(manifest)) {
        fprintf(stderr, "%s\n", manifest_error(manifest));
        return false;
    }
    if (is_manifest && session->options.flags.count)
        return complain("flags after -- are for shaders and folders; '%s' is a manifest, which has its own", path);

    for (size_t i = 0; i < manifest_job_count(manifest); i++) {
        ManifestJob job = manifest_job(manifest, i, arena);
        if (!is_manifest)
            job = job_of_shader(session, path_tidy(arena, path_join(arena, job.folder, job.source)));
        add_trial(session, here, job);
    }
    return true;
}

static bool add_paths(Session *session, const char *here)
{
    Strings paths = session->options.paths;
    for (size_t i = 0; i < paths.count; i++)
        if (!add_path(session, here, paths.items[i]))
            return false;
    return true;
}

/* Two jobs may have one name, as when a build is recorded twice. The later one's folder then has its number too. */
static void name_kept_folders(Session *session)
{
    DigestTable taken = {0};
    for (size_t i = 0; i < session->trials.count; i++) {
        Trial *trial = &session->trials.items[i];
        trial->kept_name = path_inner(trial->name);

        Digest *key = ARENA_NEW(&session->arena, Digest);
        *key = digest_of_text(trial->kept_name);
        bool is_taken = digest_put(&taken, key) != NULL;
        if (is_taken)
            trial->kept_name = arena_printf(&session->arena, "%s.%zu", trial->kept_name, i + 1);
    }
    digest_free_table(&taken);
}

bool jobs_gather(Session *session)
{
    char *here = platform_real_path(".");
    bool are_added = add_paths(session, here);
    free(here);
    if (!are_added)
        return false;

    if (session->trials.count == 0 && session->options.only)
        return complain("no job is named '%s'", session->options.only);
    if (session->trials.count == 0)
        return complain("there are no jobs");

    name_kept_folders(session);
    return true;
}

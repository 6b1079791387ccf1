/* Searches a workspace for manifests and shaders, and gives each shader its flags. */
#include "lsp/project.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/path.h"
#include "lsp/uri.h"
#include "manifest/manifest.h"
#include "support/platform.h"

/* A workspace may be a home folder, so the search is bounded. A manifest's later jobs are mostly more permutations. */
enum { MOST_ENTRIES = 50000, DEEPEST_FOLDER = 12, MOST_JOBS = 200000 };

typedef struct {
    Project *project;
    Strings manifests, shaders;
    size_t entry_count;
    Map paths, spellings, flags; /* the hashes of those that have been met */
} Search;

static void search_folder(Search *search, const char *folder, unsigned depth)
{
    Arena *arena = &search->project->arena;
    char **names = platform_list_folder(folder);
    for (char **name = names; names && *name && search->entry_count++ < MOST_ENTRIES; name++) {
        if (**name == '.' || is_same_text(*name, "node_modules"))
            continue;

        FileStatus status;
        const char *path = arena_printf(arena, "%s/%s", folder, *name);
        if (!platform_status(path, &status))
            continue;

        if (status.kind == FILE_FOLDER && depth < DEEPEST_FOLDER)
            search_folder(search, path, depth + 1);
        else if (status.kind == FILE_REGULAR && path_has_suffix(path, ".demi"))
            VECTOR_PUSH(arena, search->manifests, path);
        else if (status.kind == FILE_REGULAR && demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN)
            VECTOR_PUSH(arena, search->shaders, path);
    }
    if (names)
        platform_free_names(names);
}

static bool is_new(const Search *search, Map *known, const char *text)
{
    size_t length = strlen(text);
    uint64_t key = map_pair(hash_bytes(text, length), hash_bytes(text + length / 2, length - length / 2));
    return map_slot(&search->project->arena, known, key)->number++ == 0;
}

static Strings copy_of(Arena *arena, Strings strings)
{
    Strings copy = {0};
    for (size_t i = 0; i < strings.count; i++)
        VECTOR_PUSH(arena, copy, arena_duplicate(arena, strings.items[i]));
    return copy;
}

/* A shader takes the flags of its first job. */
static void add_job(Search *search, const ManifestJob *job, Arena *scratch)
{
    Project *project = search->project;
    for (size_t i = 0; i < job->flags.count; i++)
        if (is_new(search, &search->flags, job->flags.items[i]))
            VECTOR_PUSH(&project->arena, project->job_flags, arena_duplicate(&project->arena, job->flags.items[i]));

    const char *spelt = path_join(scratch, job->folder, job->source);
    if (!is_new(search, &search->spellings, spelt))
        return;

    Shader shader = {.path = canonical_path(&project->arena, spelt),
                     .folder = canonical_path(&project->arena, job->folder),
                     .dialect = job->dialect,
                     .flags = copy_of(&project->arena, job->flags),
                     .has_job = true};
    if (is_new(search, &search->paths, shader.path))
        VECTOR_PUSH(&project->arena, project->shaders, shader);
}

static void add_manifest(Search *search, const char *path)
{
    Project *project = search->project;
    Manifest *manifest = manifest_read(path);
    if (manifest_error(manifest))
        VECTOR_PUSH(&project->arena, project->complaints, arena_duplicate(&project->arena, manifest_error(manifest)));

    Arena scratch = arena_new();
    for (size_t i = 0; i < MIN(manifest_job_count(manifest), (size_t)MOST_JOBS); i++) {
        ManifestJob job = manifest_job(manifest, i, &scratch);
        add_job(search, &job, &scratch);
        arena_clear(&scratch);
    }
    arena_release(&scratch);
    manifest_free(manifest);
}

static Shader plain_shader(const Project *project, const char *path)
{
    return (Shader){.path = path, .folder = project->root ? project->root : ".", .flags = project->flags};
}

void project_load(Project *project, const char *root, const char *manifest, Strings flags)
{
    *project = (Project){.arena = arena_new()};
    Arena *arena = &project->arena;
    project->flags = copy_of(arena, flags);
    project->root = root ? arena_duplicate(arena, root) : NULL;

    Search search = {.project = project};
    if (root)
        search_folder(&search, root, 0);
    if (manifest)
        add_manifest(&search, path_join(arena, root ? root : ".", manifest));
    for (size_t i = 0; !manifest && i < search.manifests.count; i++)
        add_manifest(&search, search.manifests.items[i]);

    for (size_t i = 0; i < search.shaders.count; i++) {
        const char *path = canonical_path(arena, search.shaders.items[i]);
        if (is_new(&search, &search.paths, path))
            VECTOR_PUSH(arena, project->shaders, plain_shader(project, path));
    }
}

void project_free(Project *project)
{
    arena_release(&project->arena);
}

const Shader *project_find(const Project *project, const char *path)
{
    for (size_t i = 0; i < project->shaders.count; i++)
        if (is_same_text(project->shaders.items[i].path, path))
            return &project->shaders.items[i];
    return NULL;
}

Shader project_shader(const Project *project, const char *path)
{
    const Shader *shader = project_find(project, path);
    return shader ? *shader : plain_shader(project, path);
}

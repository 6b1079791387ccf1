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
    Map paths, lookups, flags; /* the hashes of those that have been met */
} Search;

static bool is_shader(const char *path)
{
    enum { ENOUGH_BYTES = 1 << 20 };
    if (demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN)
        return true;
    if (!path_has_suffix(path, ".glsl"))
        return false;

    Contents contents;
    bool names_stage = platform_read_some(path, ENOUGH_BYTES, &contents) && strstr(contents.bytes, "shader_stage");
    free(contents.bytes);
    return names_stage;
}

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
        else if (status.kind == FILE_REGULAR && is_shader(path))
            VECTOR_PUSH(arena, search->shaders, path);
    }
    if (names)
        platform_free_names(names);
}

static MapValue *slot_of(const Search *search, Map *known, const char *text)
{
    size_t length = strlen(text);
    uint64_t key = map_pair(hash_bytes(text, length), hash_bytes(text + length / 2, length - length / 2));
    return map_slot(&search->project->arena, known, key);
}

static bool is_new(const Search *search, Map *known, const char *text)
{
    return slot_of(search, known, text)->number++ == 0;
}

/* Returns null, or the shader that the project has with that path already. */
static Shader *add_shader(Search *search, Shader shader)
{
    Project *project = search->project;
    MapValue *position = slot_of(search, &search->paths, shader.path);
    if (position->number)
        return &project->shaders.items[position->number - 1];

    VECTOR_PUSH(&project->arena, project->shaders, shader);
    position->number = project->shaders.count;
    return NULL;
}

/* The flags that say where includes are looked for, as one text. */
static const char *include_flags(Arena *arena, Strings flags)
{
    Text text = {.arena = arena};
    for (size_t i = 0; i < flags.count; i++)
        if (starts_with(flags.items[i], "-I") || (i > 0 && is_same_text(flags.items[i - 1], "-I")))
            text_printf(&text, "%s\n", flags.items[i]);
    return text_string(&text);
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
    const char *includes = include_flags(scratch, job->flags);
    if (!is_new(search, &search->lookups, arena_printf(scratch, "%s\n%s", spelt, includes)))
        return;

    Shader shader = {.path = canonical_path(&project->arena, spelt),
                     .folder = canonical_path(&project->arena, job->folder),
                     .dialect = job->dialect,
                     .flags = copy_of(&project->arena, job->flags),
                     .has_job = true};
    Shader *first = add_shader(search, shader);
    if (first && !is_same_text(include_flags(scratch, first->flags), includes))
        first->has_other_headers = true;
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

    for (size_t i = 0; i < search.shaders.count; i++)
        add_shader(&search, plain_shader(project, canonical_path(arena, search.shaders.items[i])));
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

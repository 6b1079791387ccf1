/* Finding the shaders in a folder, and the manifests that have no file. */
#include "batch/manifest_parts.h"

#include "batch/path.h"
#include "cli/command.h"
#include "platform/platform.h"

#include <errno.h>

/* The folders on the way down, so that a link to one of them is not followed. */
typedef struct Visit {
    const struct Visit *parent;
    FileStatus status;
} Visit;

static bool is_visited(const Visit *visit, const FileStatus *status)
{
    while (visit && (visit->status.device != status->device || visit->status.number != status->number))
        visit = visit->parent;
    return visit != NULL;
}

static bool add_folder(Manifest *manifest, Entry *entry, const char *folder, const Visit *visit)
{
    Pool *pool = &manifest->pool;
    const char *path = path_tidy(pool, path_join(pool, entry->folder, folder));
    char **names = platform_list_folder(path);
    if (!names)
        return manifest_fail(manifest, entry->line, "cannot read the folder '%s': %s", path, strerror(errno));
    LIST_ADD(pool, manifest->folders, path);
    for (char **name = names; *name && !manifest->error; name++) {
        Visit inner = {.parent = visit};
        if (**name == '.')
            continue;
        const char *source = path_tidy(pool, path_join(pool, folder, *name));
        if (platform_status(path_join(pool, path, *name), &inner.status) && inner.status.kind == FILE_FOLDER) {
            if (!is_visited(visit, &inner.status))
                add_folder(manifest, entry, source, &inner);
        } else if (stage_of_path(source) != NO_STAGE) {
            LIST_ADD(pool, entry->sources, source);
        }
    }
    platform_free_names(names);
    return !manifest->error;
}

bool manifest_find_sources(Manifest *manifest, Entry *entry)
{
    WordList named = entry->sources;
    entry->sources = (WordList){0};
    for (size_t i = 0; i < named.count; i++) {
        const char *source = named.items[i], *path = path_join(&manifest->pool, entry->folder, source);
        size_t count = entry->sources.count;
        Visit visit = {0};
        if (!*source)
            return manifest_fail(manifest, entry->line, "a source's name is empty");
        if (!platform_status(path, &visit.status) || visit.status.kind != FILE_FOLDER)
            LIST_ADD(&manifest->pool, entry->sources, source);
        else if (!add_folder(manifest, entry, source, &visit) || entry->sources.count == count)
            return manifest_fail(manifest, entry->line, "no file in '%s' has a stage's suffix, such as .frag",
                                 path_tidy(&manifest->pool, path));
    }
    return true;
}

WordList manifest_folders(const Manifest *manifest)
{
    return manifest->folders;
}

Manifest *manifest_of_paths(const char *const *paths, size_t count)
{
    Manifest *manifest = MEMORY_NEW(Manifest, 1);
    Pool *pool = &manifest->pool;
    Entry *entry = POOL_NEW(pool, Entry, 1);
    for (size_t i = 0; i < count; i++) {
        const char *path = path_tidy(pool, paths[i]), *folder = path_is_folder(path) ? path : path_folder(pool, path);
        entry->folder = i ? path_shared(pool, entry->folder, folder) : folder;
        LIST_ADD(pool, entry->sources, path);
    }
    for (size_t i = 0; i < count; i++)
        entry->sources.items[i] = path_below(entry->folder, entry->sources.items[i]);
    if (count)
        manifest_add_jobs(manifest, entry);
    return manifest;
}

Manifest *manifest_of_shaders(const char *path)
{
    return manifest_of_paths(&path, 1);
}

Manifest *manifest_of_job(const ManifestJob *job)
{
    Manifest *manifest = MEMORY_NEW(Manifest, 1);
    Pool *pool = &manifest->pool;
    Entry *entry = POOL_NEW(pool, Entry, 1);
    *entry = (Entry){.dialect = job->dialect, .folder = job->folder, .flags = job->flags};
    entry->output = job->output ? manifest_quote_output(pool, job->output) : NULL;
    LIST_ADD(pool, entry->sources, job->source);
    manifest_add_jobs(manifest, entry);
    return manifest;
}

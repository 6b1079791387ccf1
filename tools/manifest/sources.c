/* Finding the shaders in a folder. They come in the order of their names, so every machine makes the same jobs. */
#include "manifest/internal.h"

#include "base/path.h"
#include "support/platform.h"

#include <errno.h>

/* A folder that is being searched. Each links to the one that it was found in, so that a symbolic link back to any of
 * them is not followed. */
typedef struct Folder {
    const struct Folder *parent;
    const char *name; /* relative to the entry's folder, as sources are */
    FileStatus status;
} Folder;

static bool is_being_searched(const Folder *folder, const FileStatus *status)
{
    for (; folder; folder = folder->parent)
        if (folder->status.device == status->device && folder->status.number == status->number)
            return true;
    return false;
}

static bool add_folder(Manifest *manifest, Entry *entry, const Folder *folder);

/* Adds one of the things in a folder, whose path from the current folder is `folder_path`. */
static bool add_member(Manifest *manifest, Entry *entry, const Folder *folder, const char *folder_path,
                       const char *name)
{
    Arena *arena = &manifest->arena;
    const char *source = path_tidy(arena, path_join(arena, folder->name, name));
    FileStatus status;
    bool exists = platform_status(path_join(arena, folder_path, name), &status);

    /* A pipe or a device is no shader, and reading it might never end. */
    if (exists && status.kind == FILE_OTHER)
        return true;

    if (exists && status.kind == FILE_FOLDER) {
        if (is_being_searched(folder, &status))
            return true;
        return add_folder(manifest, entry, &(Folder){folder, source, status});
    }

    /* A broken link counts, so that its job reports it. */
    if (demi_stage_of_path(source) != DEMI_STAGE_UNKNOWN)
        VECTOR_PUSH(arena, entry->sources, source);
    return true;
}

static bool add_folder(Manifest *manifest, Entry *entry, const Folder *folder)
{
    Arena *arena = &manifest->arena;
    const char *path = path_tidy(arena, path_join(arena, entry->folder, folder->name));
    char **names = platform_list_folder(path);
    if (!names)
        return manifest_fail(manifest, entry->line, "cannot read the folder '%s': %s", path, strerror(errno));
    VECTOR_PUSH(arena, manifest->folders, path);

    bool is_read = true;
    for (size_t i = 0; is_read && names[i]; i++) {
        bool is_hidden = names[i][0] == '.';
        if (!is_hidden)
            is_read = add_member(manifest, entry, folder, path, names[i]);
    }

    platform_free_names(names);
    return is_read;
}

static bool add_source(Manifest *manifest, Entry *entry, const char *source)
{
    if (!*source)
        return manifest_fail(manifest, entry->line, "a source's name is empty");

    Arena *arena = &manifest->arena;
    const char *path = path_join(arena, entry->folder, source);
    FileStatus status;
    if (!platform_status(path, &status) || status.kind != FILE_FOLDER) {
        VECTOR_PUSH(arena, entry->sources, source);
        return true;
    }

    size_t count_before = entry->sources.count;
    if (!add_folder(manifest, entry, &(Folder){NULL, source, status}))
        return false;
    if (entry->sources.count == count_before)
        return manifest_fail(manifest, entry->line, "no file in '%s' has a stage's suffix, such as .frag",
                             path_tidy(arena, path));
    return true;
}

bool sources_expand_folders(Manifest *manifest, Entry *entry)
{
    Strings named = entry->sources;
    entry->sources = (Strings){0};
    for (size_t i = 0; i < named.count; i++)
        if (!add_source(manifest, entry, named.items[i]))
            return false;
    return true;
}

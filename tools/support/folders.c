/* Paths, as the file system sees them. */
#include "support/folders.h"

#include "support/platform.h"

#include <stdlib.h>

bool path_is_folder(const char *path)
{
    FileStatus status;
    return platform_status(path, &status) && status.kind == FILE_FOLDER;
}

const char *path_resolve(Arena *arena, const char *path)
{
    char *real = path_is_folder(path) ? platform_real_path(path) : NULL;
    if (real) {
        const char *copy = arena_duplicate(arena, real);
        free(real);
        return copy;
    }

    const char *folder = path_folder(arena, path);
    bool has_no_parent = is_same_text(folder, path);
    if (has_no_parent)
        return path;
    return path_join(arena, path_resolve(arena, folder), path_name(path));
}

const char *path_seen_from(Arena *arena, const char *folder, const char *path)
{
    if (path_is_absolute(path) || is_same_text(folder, "."))
        return path;
    return path_between(arena, path_resolve(arena, folder), path_resolve(arena, path));
}

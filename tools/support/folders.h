/* Questions about paths that only the file system can answer. base/path.h has those that need only a path's text. */
#ifndef DEMI_SUPPORT_FOLDERS_H
#define DEMI_SUPPORT_FOLDERS_H

#include "base/path.h"

bool path_is_folder(const char *path);

/* Makes the path absolute, and resolves the links among those of its folders that exist. A link to a file stays. */
const char *path_resolve(Arena *arena, const char *path);

/* How a program that runs in `folder` must spell `path`, which need not exist. An absolute path stays as it is. */
const char *path_seen_from(Arena *arena, const char *folder, const char *path);

#endif

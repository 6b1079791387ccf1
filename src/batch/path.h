/* Paths, mostly as text. A result is in the pool, or is a part of an argument. */
#ifndef DEMI_BATCH_PATH_H
#define DEMI_BATCH_PATH_H

#include "batch/memory.h"

bool path_is_absolute(const char *path);

/* What `path` means to a program that runs in `folder`. */
const char *path_join(Pool *pool, const char *folder, const char *path);

/* What precedes and follows the last slash. The folder of a plain name is ".". */
const char *path_folder(Pool *pool, const char *path);
const char *path_name(const char *path);

/* Without doubled slashes and "." parts. A ".." stays, since the part before it may be a link. */
const char *path_tidy(Pool *pool, const char *path);

/* Without its root and all up to its last "..": a path that stays inside any folder that it is joined to. */
const char *path_inner(const char *path);

/* The leading parts that two tidy folders share, and what follows such a folder in a tidy path. Either may be ".". */
const char *path_shared(Pool *pool, const char *one, const char *other);
const char *path_below(const char *folder, const char *path);

/* The way from one absolute path with no links in it to another. */
const char *path_between(Pool *pool, const char *folder, const char *path);

/* These two ask the file system. */
bool path_is_folder(const char *path);

/* What a program that runs in `folder` must call `path`, which need not exist. An absolute path stays as it is. */
const char *path_seen_from(Pool *pool, const char *folder, const char *path);

#endif

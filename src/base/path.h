/* Paths as text: nothing here asks the system. A result is in the arena, or is a part of an argument. */
#ifndef DEMI_BASE_PATH_H
#define DEMI_BASE_PATH_H

#include "base/text.h"

#ifdef _WIN32
#define FOLDER_SEPARATORS "/\\"
#else
#define FOLDER_SEPARATORS "/"
#endif

bool path_is_absolute(const char *path);

/* What `path` means to a program that runs in `folder`. */
const char *path_join(Arena *arena, const char *folder, const char *path);

/* What precedes and follows the last slash. The folder of a plain name is ".". */
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);

/* Whether all from the last dot on is `suffix`, such as ".glsl". */
bool path_has_suffix(const char *path, const char *suffix);

/* Without doubled slashes and "." parts. A ".." stays, since the part before it may be a link. */
const char *path_tidy(Arena *arena, const char *path);

/* Without its root and all up to its last "..": a path that stays inside any folder that it is joined to. */
const char *path_inner(const char *path);

/* Whether a tidy path is a tidy folder or is below it, with no ".." in it; and then what follows the folder, or ".". */
bool path_is_within(const char *folder, const char *path);
const char *path_below(const char *folder, const char *path);

/* The way from one absolute path with no links in it to another. */
const char *path_between(Arena *arena, const char *folder, const char *path);

#endif

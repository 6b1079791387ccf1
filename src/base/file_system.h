/* What the library asks the system about paths. No other file of the library includes a system's header. */
#ifndef DEMI_BASE_FILE_SYSTEM_H
#define DEMI_BASE_FILE_SYSTEM_H

#include "base/arena.h"

/* The absolute path of an existing file or folder, with no link, `.` or `..` in it; null if there is none. */
const char *path_real(Arena *arena, const char *path);

/* Whether a resolved path lies somewhere below a resolved folder. */
bool path_is_below(const char *path, const char *folder);

bool path_is_regular_file(const char *path);

/* A text that is the same for all the paths of one file, and differs for any other file; null if there is no file. */
const char *path_identity(Arena *arena, const char *path);

#endif

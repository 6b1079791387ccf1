/* What portable.c and the files of each system offer one another. Only this folder includes it. */
#ifndef DEMI_SUPPORT_PLATFORM_SYSTEM_H
#define DEMI_SUPPORT_PLATFORM_SYSTEM_H

#include "base/path.h"
#include "support/platform.h"

enum { THREAD_STACK_BYTES = 8 << 20, TEMPORARY_NAME_ATTEMPTS = 1000 };

/* A child's standard streams. */
enum { CHILD_INPUT, CHILD_OUTPUT, CHILD_ERRORS, CHILD_STREAM_COUNT };

/* From portable.c */

/* Makes room for at least one more byte, and the zero after it. `*capacity` starts at 0. */
bool contents_grow(Contents *contents, size_t *capacity);

/* Counts bytes that have been read into that room, and puts a zero after them. */
void contents_extend(Contents *contents, size_t count);

/* PATH.NUMBER.tmp, where the number differs for each process and attempt. */
char *temporary_name(const char *path, unsigned long process, unsigned attempt);

/* Calls `find` with the name in each folder of PATH, and returns its first result that is not null. */
char *search_path(const char *name, char *(*find)(const char *path));

/* The result of platform_list_folder, while it is gathered. Once memory has run out, `names` is null. */
typedef struct {
    char **names;
    size_t count, capacity;
} NameList;

NameList names_start(void);

/* Adds a copy of the name, unless it is "." or "..". */
void names_add(NameList *list, const char *name);

/* Returns the names in order, or fails with ENOMEM. */
char **names_finish(NameList *list);

/* From each system */

/* Takes an exclusive lock, which lasts until the file is closed. */
bool system_lock(OpenFile *file, bool waits);

/* Makes one folder. It fails with EEXIST if anything has that path. */
bool system_make_folder(const char *path);

/* Removes a file, a link or an empty folder. It fails with ENOTEMPTY for any other folder. */
bool system_remove(const char *path);

#endif

/* What passes between portable.c and one system's files. */
#ifndef DEMI_PLATFORM_SYSTEM_H
#define DEMI_PLATFORM_SYSTEM_H

#include "platform/platform.h"

#ifdef _WIN32
#define FOLDER_SEPARATORS "/\\"
#else
#define FOLDER_SEPARATORS "/"
#endif

enum { THREAD_STACK_BYTES = 8 << 20, TEMPORARY_NAME_ATTEMPTS = 1000 };

/* portable.c */

/* Makes room for at least one more byte, and the zero after it. */
bool contents_grow(Contents *contents, size_t *capacity);

/* A name beside the file, which differs with the process and the attempt. */
char *temporary_name(const char *path, unsigned long process, unsigned attempt);

/* Tries `find` on each folder of PATH. */
char *search_path(const char *name, char separator, char *(*find)(const char *path));

/* A list for platform_list_folder. After a failure, `names` is null and stays so. */
typedef struct {
    char **names;
    size_t count, capacity;
} NameList;

NameList names_start(void);
void names_add(NameList *list, const char *name);
char **names_finish(NameList *list);

/* Each system */

/* The lock lasts until the file is closed. */
bool system_lock(OpenFile *file, bool waits);

bool system_make_folder(const char *path);

/* Removes a file, a link or an empty folder. It fails with ENOTEMPTY for any other folder. */
bool system_remove(const char *path);

#endif

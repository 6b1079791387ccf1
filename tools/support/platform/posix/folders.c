/* Making, listing and removing folders on POSIX systems. */
#define _GNU_SOURCE
#include "support/platform/posix/posix.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

bool system_make_folder(const char *path)
{
    return mkdir(path, NEW_FOLDER_MODE) == 0;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

char **platform_list_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return NULL;

    NameList list = names_start();
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        names_add(&list, entry->d_name);
    closedir(folder);
    return names_finish(&list);
}

char *platform_make_temporary_folder(void)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = "/tmp";

    char *path = platform_join(parent, "demi-XXXXXX");
    if (path && !mkdtemp(path)) {
        free(path);
        return NULL;
    }
    return path;
}

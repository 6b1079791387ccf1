/* Making, listing and removing folders on Windows. */
#include "support/platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>

bool system_make_folder(const char *path)
{
    return win32_check(CreateDirectoryA(path, NULL));
}

bool system_remove(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
    return win32_check(is_folder ? RemoveDirectoryA(path) : DeleteFileA(path));
}

char **platform_list_folder(const char *path)
{
    char *pattern = platform_join(path, "*");
    if (!pattern)
        return NULL;

    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(pattern, &entry);
    bool is_open = win32_check(search != INVALID_HANDLE_VALUE);
    free(pattern);
    if (!is_open)
        return NULL;

    NameList list = names_start();
    do
        names_add(&list, entry.cFileName);
    while (FindNextFileA(search, &entry));
    FindClose(search);
    return names_finish(&list);
}

char *platform_make_temporary_folder(void)
{
    char stem[MAX_PATH + sizeof "demi"];
    DWORD length = GetTempPathA(MAX_PATH, stem);
    if (!length || length >= MAX_PATH) {
        errno = ENOENT;
        return NULL;
    }
    memcpy(stem + length, "demi", sizeof "demi");

    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        char *name = temporary_name(stem, GetCurrentProcessId(), attempt);
        if (!name)
            return NULL;

        char *path = system_make_folder(name) ? win32_path(name) : NULL;
        free(name);
        if (path || errno != EEXIST)
            return path;
    }
    return NULL;
}

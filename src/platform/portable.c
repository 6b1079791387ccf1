/* The part of the platform layer that is the same on every system. */
#define _POSIX_C_SOURCE 200809L
#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 << 10, FIRST_NAMES = 16 };

bool contents_grow(Contents *contents, size_t *capacity)
{
    if (contents->size < *capacity)
        return true;
    if (contents->size >= PLATFORM_MOST_BYTES) {
        errno = EFBIG;
        return false;
    }
    size_t wanted = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    char *bytes = realloc(contents->bytes, wanted + 1);
    if (!bytes)
        return false;
    bytes[contents->size] = '\0';
    contents->bytes = bytes;
    *capacity = wanted;
    return true;
}

bool platform_read(const char *path, Contents *contents)
{
    return platform_read_some(path, SIZE_MAX, contents);
}

char *temporary_name(const char *path, unsigned long process, unsigned attempt)
{
    size_t room = strlen(path) + sizeof ".18446744073709551615.tmp";
    char *name = malloc(room);
    if (name)
        snprintf(name, room, "%s.%llu.tmp", path, (unsigned long long)process * TEMPORARY_NAME_ATTEMPTS + attempt);
    return name;
}

/* A lock is an open file under another name. */
static FileLock *lock_file(const char *path, bool waits)
{
    OpenFile *file = platform_open(path, OPEN_APPEND);
    if (!file || system_lock(file, waits))
        return (FileLock *)file;
    int error = errno;
    platform_close(file);
    errno = error;
    return NULL;
}

FileLock *platform_lock_file(const char *path)
{
    return lock_file(path, true);
}

FileLock *platform_try_lock_file(const char *path)
{
    return lock_file(path, false);
}

void platform_unlock_file(FileLock *lock)
{
    platform_close((OpenFile *)lock);
}

static char *join_part(const char *folder, size_t length, const char *name)
{
    size_t room = length + 1 + strlen(name) + 1;
    char *path = malloc(room);
    if (path)
        snprintf(path, room, "%.*s%s%s", (int)length, folder, length && folder[length - 1] != '/' ? "/" : "", name);
    return path;
}

char *platform_join(const char *folder, const char *name)
{
    return join_part(folder, strlen(folder), name);
}

char *search_path(const char *name, char separator, char *(*find)(const char *path))
{
    for (const char *folder = getenv("PATH"); folder;) {
        const char *end = strchr(folder, separator);
        char *path = join_part(folder, end ? (size_t)(end - folder) : strlen(folder), name);
        if (!path)
            return NULL;
        char *found = find(path);
        free(path);
        if (found)
            return found;
        folder = end ? end + 1 : NULL;
    }
    errno = ENOENT;
    return NULL;
}

NameList names_start(void)
{
    return (NameList){calloc(FIRST_NAMES, sizeof(char *)), 0, FIRST_NAMES};
}

static bool names_make_room(NameList *list)
{
    if (list->count + 1 < list->capacity)
        return true;
    char **names = realloc(list->names, 2 * list->capacity * sizeof *names);
    if (!names)
        return false;
    list->names = names;
    list->capacity *= 2;
    return true;
}

void names_add(NameList *list, const char *name)
{
    if (!list->names || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    char *copy = names_make_room(list) ? strdup(name) : NULL;
    if (!copy) {
        platform_free_names(list->names);
        list->names = NULL;
        return;
    }
    list->names[list->count++] = copy;
    list->names[list->count] = NULL;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

char **names_finish(NameList *list)
{
    if (list->names)
        qsort(list->names, list->count, sizeof *list->names, compare_names);
    else
        errno = ENOMEM;
    return list->names;
}

void platform_free_names(char **names)
{
    for (char **name = names; name && *name; name++)
        free(*name);
    free(names);
}

static bool make_folder(const char *path)
{
    if (system_make_folder(path))
        return true;
    int error = errno;
    FileStatus status;
    if (platform_status(path, &status) && status.kind == FILE_FOLDER)
        return true;
    errno = error == EEXIST ? ENOTDIR : error;
    return false;
}

bool platform_make_folders(const char *path)
{
    if (make_folder(path))
        return true;
    char *above = errno == ENOENT && *path ? strdup(path) : NULL;
    if (!above)
        return false;
    bool is_made = true;
    for (char *end = above + 1; *end && is_made; end++) {
        char character = *end;
        if (!strchr(FOLDER_SEPARATORS, character))
            continue;
        *end = '\0';
        /* A Windows share's host is no folder, yet those below it can be made. */
        is_made = make_folder(above) || errno == ENOENT;
        *end = character;
    }
    free(above);
    return is_made && make_folder(path);
}

bool platform_remove_tree(const char *path)
{
    if (system_remove(path))
        return true;
    char **names = errno == ENOTEMPTY ? platform_list_folder(path) : NULL;
    bool is_empty = names != NULL;
    for (char **name = names; is_empty && *name; name++) {
        char *inner = platform_join(path, *name);
        is_empty = inner && platform_remove_tree(inner);
        free(inner);
    }
    platform_free_names(names);
    return is_empty && system_remove(path);
}

void platform_free_child(ChildResult *result)
{
    free(result->output.bytes);
    free(result->errors.bytes);
    *result = (ChildResult){0};
}

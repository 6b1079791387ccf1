/* The part of the platform layer that is the same on every system. */
#define _POSIX_C_SOURCE 200809L
#include "support/platform/system.h"

#include <errno.h>
#include <stdlib.h>

enum { FIRST_CONTENTS_CAPACITY = 16 << 10, FIRST_NAMES_CAPACITY = 16 };

/* Contents */

bool contents_grow(Contents *contents, size_t *capacity)
{
    if (contents->size < *capacity)
        return true;
    if (contents->size >= PLATFORM_MOST_BYTES) {
        errno = EFBIG;
        return false;
    }

    size_t wanted = *capacity ? *capacity * 2 : FIRST_CONTENTS_CAPACITY;
    char *bytes = realloc(contents->bytes, wanted + 1);
    if (!bytes)
        return false;

    bytes[contents->size] = '\0';
    contents->bytes = bytes;
    *capacity = wanted;
    return true;
}

void contents_extend(Contents *contents, size_t count)
{
    contents->size += count;
    contents->bytes[contents->size] = '\0';
}

bool platform_read(const char *path, Contents *contents)
{
    return platform_read_some(path, SIZE_MAX, contents);
}

void platform_free_child(ChildResult *result)
{
    free(result->output.bytes);
    free(result->errors.bytes);
    *result = (ChildResult){0};
}

/* Locks. A FileLock is an OpenFile under another name, so that callers cannot mix them up. */

static FileLock *lock_file(const char *path, bool waits)
{
    OpenFile *file = platform_open(path, OPEN_APPEND);
    if (!file)
        return NULL;
    if (system_lock(file, waits))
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

/* Paths */

char *temporary_name(const char *path, unsigned long process, unsigned attempt)
{
    size_t room = strlen(path) + sizeof ".18446744073709551615.tmp";
    char *name = malloc(room);
    if (name)
        snprintf(name, room, "%s.%llu.tmp", path, (unsigned long long)process * TEMPORARY_NAME_ATTEMPTS + attempt);
    return name;
}

static char *join(const char *folder, size_t folder_length, const char *name)
{
    bool needs_slash = folder_length && folder[folder_length - 1] != '/';
    size_t room = folder_length + strlen(name) + sizeof "/";
    char *path = malloc(room);
    if (path)
        snprintf(path, room, "%.*s%s%s", (int)folder_length, folder, needs_slash ? "/" : "", name);
    return path;
}

char *platform_join(const char *folder, const char *name)
{
    return join(folder, strlen(folder), name);
}

char *search_path(const char *name, char *(*find)(const char *path))
{
    const char *folders = getenv("PATH");
    while (folders) {
        size_t length = strcspn(folders, PATH_SEPARATOR);
        char *path = join(folders, length, name);
        if (!path)
            return NULL;

        char *found = find(path);
        free(path);
        if (found)
            return found;

        folders = folders[length] ? folders + length + 1 : NULL;
    }

    errno = ENOENT;
    return NULL;
}

/* Folders */

NameList names_start(void)
{
    return (NameList){.names = calloc(FIRST_NAMES_CAPACITY, sizeof(char *)), .capacity = FIRST_NAMES_CAPACITY};
}

/* Makes room for one more name, and the null after it. */
static bool names_grow(NameList *list)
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
    if (!list->names || is_same_text(name, ".") || is_same_text(name, ".."))
        return;

    char *copy = names_grow(list) ? strdup(name) : NULL;
    if (!copy) {
        platform_free_names(list->names);
        list->names = NULL;
        return;
    }

    list->names[list->count++] = copy;
    list->names[list->count] = NULL;
}

static int order_names(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

char **names_finish(NameList *list)
{
    if (!list->names) {
        errno = ENOMEM;
        return NULL;
    }

    qsort(list->names, list->count, sizeof *list->names, order_names);
    return list->names;
}

void platform_free_names(char **names)
{
    if (!names)
        return;

    for (char **name = names; *name; name++)
        free(*name);
    free(names);
}

/* Makes one folder, unless it exists. */
static bool ensure_folder(const char *path)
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

/* The path must not be empty. It is cut short at each separator in turn, and then restored. */
static bool ensure_folders_above(char *path)
{
    for (char *end = strpbrk(path + 1, FOLDER_SEPARATORS); end; end = strpbrk(end + 1, FOLDER_SEPARATORS)) {
        char separator = *end;
        *end = '\0';
        bool exists = ensure_folder(path);
        *end = separator;

        /* The host of a Windows share gives ENOENT, since it is no folder, yet folders below it can be made. */
        if (!exists && errno != ENOENT)
            return false;
    }
    return true;
}

bool platform_make_folders(const char *path)
{
    if (ensure_folder(path))
        return true;
    if (errno != ENOENT || !*path)
        return false;

    char *copy = strdup(path);
    if (!copy)
        return false;

    bool has_parent = ensure_folders_above(copy);
    free(copy);
    return has_parent && ensure_folder(path);
}

/* Stops at the first entry that cannot be removed. */
static bool remove_entries(const char *folder, char *const *names)
{
    for (; *names; names++) {
        char *path = platform_join(folder, *names);
        bool is_removed = path && platform_remove_tree(path);
        free(path);
        if (!is_removed)
            return false;
    }
    return true;
}

bool platform_remove_tree(const char *path)
{
    if (system_remove(path))
        return true;
    if (errno != ENOTEMPTY)
        return false;

    char **names = platform_list_folder(path);
    if (!names)
        return false;

    bool is_empty = remove_entries(path, names);
    platform_free_names(names);
    return is_empty && system_remove(path);
}

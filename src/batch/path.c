#include "batch/path.h"

#include "platform/system.h"

static bool is_separator(char character)
{
    return character && strchr(FOLDER_SEPARATORS, character);
}

static size_t part_length(const char *path)
{
    return strcspn(path, FOLDER_SEPARATORS);
}

/* Of "/", or of "C:/". */
static size_t root_length(const char *path)
{
    return strspn(path, FOLDER_SEPARATORS) + (path[0] && path[1] == ':' && is_separator(path[2]) ? 3 : 0);
}

static const char *next_part(const char *path)
{
    path += part_length(path);
    return path + strspn(path, FOLDER_SEPARATORS);
}

bool path_is_absolute(const char *path)
{
    return root_length(path) > 0;
}

const char *path_join(Pool *pool, const char *folder, const char *path)
{
    if (path_is_absolute(path) || is_same(folder, ".") || !*folder)
        return path;
    size_t length = strlen(folder), path_size = strlen(path) + 1;
    char *joined = pool_take(pool, length + 1 + path_size);
    memcpy(joined, folder, length + 1);
    if (!is_separator(folder[length - 1]))
        joined[length++] = '/';
    memcpy(joined + length, path, path_size);
    return joined;
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

const char *path_folder(Pool *pool, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return length ? pool_text(pool, path, length > root_length(path) ? length - 1 : length) : ".";
}

const char *path_tidy(Pool *pool, const char *path)
{
    size_t root = root_length(path), size = root;
    char *tidy = pool_take(pool, strlen(path) + 1);
    memcpy(tidy, path, root);
    for (const char *part = path + root; *part; part = next_part(part)) {
        size_t length = part_length(part);
        if (length == 1 && *part == '.')
            continue;
        if (size > root)
            tidy[size++] = '/';
        memcpy(tidy + size, part, length);
        size += length;
    }
    return size ? tidy : ".";
}

const char *path_inner(const char *path)
{
    const char *inner = path + root_length(path);
    for (const char *part = inner; *part; part = next_part(part))
        if (part_length(part) == 2 && starts_with(part, ".."))
            inner = next_part(part);
    return inner;
}

static bool starts_with_same_part(const char *one, const char *other)
{
    return *one && *other && part_length(one) == part_length(other) && strncmp(one, other, part_length(one)) == 0;
}

const char *path_shared(Pool *pool, const char *one, const char *other)
{
    const char *rest = one;
    for (; starts_with_same_part(rest, other); other = next_part(other))
        rest = next_part(rest);
    return path_tidy(pool, pool_text(pool, one, (size_t)(rest - one)));
}

const char *path_below(const char *folder, const char *path)
{
    if (is_same(folder, "."))
        return path;
    path += strlen(folder);
    path += strspn(path, FOLDER_SEPARATORS);
    return *path ? path : ".";
}

const char *path_between(Pool *pool, const char *folder, const char *path)
{
    if (root_length(folder) != root_length(path) || strncmp(folder, path, root_length(path)) != 0)
        return pool_string(pool, path);
    while (starts_with_same_part(folder, path)) {
        folder = next_part(folder);
        path = next_part(path);
    }
    String way = {0};
    for (; *folder; folder = next_part(folder))
        string_add(&way, "../");
    string_add(&way, path);
    return path_tidy(pool, string_finish(&way, pool));
}

bool path_is_folder(const char *path)
{
    FileStatus status;
    return platform_status(path, &status) && status.kind == FILE_FOLDER;
}

/* Absolute, and with no links in the folders that exist. The last part keeps its name. */
static const char *resolve(Pool *pool, const char *path)
{
    char *real = path_is_folder(path) ? platform_real_path(path) : NULL;
    const char *folder = path_folder(pool, path);
    if (!real)
        return is_same(folder, path) ? path : path_join(pool, resolve(pool, folder), path_name(path));
    const char *copy = pool_string(pool, real);
    free(real);
    return copy;
}

const char *path_seen_from(Pool *pool, const char *folder, const char *path)
{
    if (path_is_absolute(path) || is_same(folder, "."))
        return path;
    return path_between(pool, resolve(pool, folder), resolve(pool, path));
}

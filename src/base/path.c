/* Splits, joins, tidies and compares paths. */
#include "base/path.h"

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

const char *path_join(Arena *arena, const char *folder, const char *path)
{
    if (path_is_absolute(path) || is_same_text(folder, ".") || !*folder)
        return path;
    size_t length = strlen(folder), path_size = strlen(path) + 1;
    char *joined = arena_allocate(arena, length + 1 + path_size);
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

bool path_has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && is_same_text(dot, suffix);
}

const char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (!length)
        return ".";

    /* Only a root keeps its last separator. */
    return arena_string(arena, path, length > root_length(path) ? length - 1 : length);
}

const char *path_tidy(Arena *arena, const char *path)
{
    size_t root = root_length(path), size = root;
    char *tidy = arena_allocate(arena, strlen(path) + 1);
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

bool path_is_within(const char *folder, const char *path)
{
    if (!starts_with(path, folder))
        return false;

    const char *rest = path + strlen(folder);
    bool starts_a_part = !*rest || is_separator(*rest) || is_separator(rest[-1]);
    return starts_a_part && path_inner(rest) == rest + root_length(rest);
}

const char *path_below(const char *folder, const char *path)
{
    if (is_same_text(folder, "."))
        return path;
    path += strlen(folder);
    path += strspn(path, FOLDER_SEPARATORS);
    return *path ? path : ".";
}

const char *path_between(Arena *arena, const char *folder, const char *path)
{
    if (root_length(folder) != root_length(path) || strncmp(folder, path, root_length(path)) != 0)
        return arena_duplicate(arena, path);
    while (starts_with_same_part(folder, path)) {
        folder = next_part(folder);
        path = next_part(path);
    }

    Text way = {.arena = arena};
    for (; *folder; folder = next_part(folder))
        text_add(&way, "../");
    text_add(&way, path);
    return path_tidy(arena, text_string(&way));
}

/* The paths of a build's outputs. */
#include "demi/build/paths.h"

#include "support/folders.h"
#include "support/platform.h"

#include <assert.h>

static bool is_device_or_stream(const char *path)
{
    FileStatus status;
    if (!platform_status(path, &status))
        return false;
    return status.kind == FILE_OTHER || platform_is_stream(path);
}

static bool is_inside(const char *boundary, const char *absolute_path, Arena *arena)
{
    return path_is_within(boundary, absolute_path) || path_is_within(boundary, path_resolve(arena, absolute_path));
}

const char *paths_confine(const BuildOptions *options, const char *name, Arena *arena)
{
    const char *inner = path_inner(name);
    if (!options->boundary || inner == name)
        return name;
    if (!path_is_absolute(name))
        return inner;

    bool may_stay = is_inside(options->boundary, name, arena) || is_device_or_stream(name);
    return may_stay ? name : inner;
}

const char *paths_reflection(const char *output, Arena *arena)
{
    Text path = {.arena = arena};
    text_add(&path, output);
    text_add(&path, ".json");
    return text_string(&path);
}

Strings paths_embedded(const BuildOptions *options, Arena *arena)
{
    assert(options->embed);
    Strings paths = {0};
    VECTOR_PUSH(arena, paths, arena_printf(arena, "%s.c", options->embed));
    VECTOR_PUSH(arena, paths, arena_printf(arena, "%s.h", options->embed));
    if (options->reflects)
        VECTOR_PUSH(arena, paths, paths_reflection(options->embed, arena));
    return paths;
}

Strings paths_shared_outputs(const BuildOptions *options, Arena *arena)
{
    Strings paths = {0};
    if (options->embed)
        paths = paths_embedded(options, arena);
    if (options->depfile)
        VECTOR_PUSH(arena, paths, options->depfile);
    if (options->ninja)
        VECTOR_PUSH(arena, paths, options->ninja);
    return paths;
}

/* A manifest as a whole: its mistake, what it was made from, and the manifests that are not read from a file. */
#include "manifest/internal.h"

#include "base/path.h"
#include "support/platform.h"

Manifest *manifest_new(void)
{
    Manifest *manifest = MEMORY_NEW(Manifest, 1);
    manifest->arena = arena_new();
    return manifest;
}

void manifest_free(Manifest *manifest)
{
    arena_release(&manifest->arena);
    free(manifest);
}

bool manifest_fail(Manifest *manifest, unsigned line, const char *pattern, ...)
{
    if (manifest->error)
        return false;

    Text message = {.arena = &manifest->arena};
    if (line)
        text_printf(&message, "%s:%u: error: ", manifest->path, line);
    else
        text_add(&message, "demi: error: ");

    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(&message, pattern, arguments);
    va_end(arguments);

    manifest->error = text_string(&message);
    return false;
}

const char *manifest_error(const Manifest *manifest)
{
    return manifest->error;
}

const char *manifest_path(const Manifest *manifest)
{
    return manifest->path;
}

Strings manifest_folders(const Manifest *manifest)
{
    return manifest->folders;
}

unsigned manifest_line_of_flag(const Manifest *manifest, const char *flag)
{
    for (size_t i = 0; i < manifest->flag_lines.count; i++) {
        const FlagLine *line = &manifest->flag_lines.items[i];
        for (size_t j = 0; j < line->flags.count; j++)
            if (line->flags.items[j] == flag)
                return line->line;
    }
    return 0;
}

/* An absolute path below the folder is made relative to it, so that both spellings give the same output. `real_folder`
 * is the folder's absolute path, or null if it has none. */
static Entry *entry_of_path(Arena *arena, const char *folder, const char *real_folder, const char *path)
{
    Entry *entry = ARENA_NEW(arena, Entry);
    entry->folder = folder;

    path = path_tidy(arena, path);
    if (real_folder && path_is_within(real_folder, path)) {
        entry->folder = arena_duplicate(arena, real_folder);
        path = path_below(real_folder, path);
    }

    VECTOR_PUSH(arena, entry->sources, path);
    return entry;
}

Manifest *manifest_of_paths(const char *folder, const char *const *paths, size_t count)
{
    Manifest *manifest = manifest_new();
    char *real_folder = platform_real_path(folder);
    for (size_t i = 0; i < count; i++) {
        Entry *entry = entry_of_path(&manifest->arena, folder, real_folder, paths[i]);
        if (!jobs_add_entry(manifest, entry))
            break;
    }

    free(real_folder);
    return manifest;
}

Manifest *manifest_of_shaders(const char *path)
{
    return manifest_of_paths(".", &path, 1);
}

Manifest *manifest_of_job(const ManifestJob *job)
{
    Manifest *manifest = manifest_new();
    Arena *arena = &manifest->arena;

    Entry *entry = ARENA_NEW(arena, Entry);
    *entry = (Entry){.dialect = job->dialect, .folder = job->folder, .flags = job->flags};
    VECTOR_PUSH(arena, entry->sources, job->source);
    if (job->output)
        entry->output = output_pattern_quote(arena, job->output);

    jobs_add_entry(manifest, entry);
    return manifest;
}

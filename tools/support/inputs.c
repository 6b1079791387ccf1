/* Reading what jobs depend on, once for all of them. */
#include "support/inputs.h"

#include "base/path.h"

#include <errno.h>
#include <inttypes.h>

/* This is past the library's limit on a source, so the library reports a file that is cut short here. */
enum { ENOUGH_BYTES = 128 << 20 };

InputFile input_file_read(const char *path)
{
    Digest key = digest_of_text(path);
    Contents contents;
    if (!platform_read_some(path, ENOUGH_BYTES, &contents)) {
        int error = errno;
        free(contents.bytes);
        return (InputFile){.key = key, .error = error, .digest = {(uint64_t)error, 0}};
    }

    /* The file may be kept for long, so the room that reading left over is given back. */
    contents.bytes = memory_check(realloc(contents.bytes, contents.size + 1));
    InputFile file = {.key = key, .contents = contents, .digest = digest_of(contents.bytes, contents.size)};

    FileStatus status = {0};
    platform_status(path, &status);
    snprintf(file.identity, sizeof file.identity, "%" PRIx64 ":%" PRIx64, status.device, status.number);
    return file;
}

Digest digest_of_program(const char *path)
{
    Digest digest = {0};
    FileStatus status;
    if (path && platform_status(path, &status))
        digest_of_file(path, status.size, &digest);
    return digest;
}

const char *probes_first(const Probes *probes)
{
    return probes->size > 0 ? probes->text : NULL;
}

const char *probes_next(const Probes *probes, const char *probe)
{
    const char *next = probe + strlen(probe) + 1;
    return next < probes->text + probes->size ? next : NULL;
}

Inputs inputs_start(void)
{
    return (Inputs){.mutex = memory_check(platform_new_mutex()), .arena = arena_new()};
}

void inputs_free(Inputs *inputs)
{
    for (size_t i = 0; i < inputs->table.capacity; i++) {
        const InputFile *file = inputs->table.slots[i];
        if (file)
            free(file->contents.bytes);
    }

    digest_free_table(&inputs->table);
    arena_release(&inputs->arena);
    platform_free_mutex(inputs->mutex);
}

/* The caller holds the mutex. */
static const InputFile *keep(Inputs *inputs, InputFile file)
{
    InputFile *kept = arena_copy(&inputs->arena, &file, sizeof file);
    digest_put(&inputs->table, kept);
    return kept;
}

const InputFile *inputs_get(Inputs *inputs, const char *path)
{
    Digest key = digest_of_text(path);

    platform_lock(inputs->mutex);
    const InputFile *file = digest_find(&inputs->table, key);
    if (!file) {
        file = keep(inputs, input_file_read(path));
        VECTOR_PUSH(&inputs->arena, inputs->paths, arena_duplicate(&inputs->arena, path));
    }
    platform_unlock(inputs->mutex);
    return file;
}

/* A program is kept as a file with a digest and no contents. */
static const InputFile *get_program(Inputs *inputs, const char *name)
{
    /* The key covers the terminating zero too, so it differs from that of a file of the same name. */
    Digest key = digest_of(name, strlen(name) + 1);

    platform_lock(inputs->mutex);
    const InputFile *program = digest_find(&inputs->table, key);
    if (!program) {
        char *path = platform_find_program(name);
        program = keep(inputs, (InputFile){.key = key, .digest = digest_of_program(path)});
        free(path);
    }
    platform_unlock(inputs->mutex);
    return program;
}

Digest inputs_digest(Inputs *inputs, const char *folder, const Probes *probes, Arena *scratch)
{
    Digester digester = digest_start();
    for (const char *probe = probes_first(probes); probe; probe = probes_next(probes, probe)) {
        const char *name = probe_name(probe);
        const InputFile *found =
            *probe == PROBE_PROGRAM ? get_program(inputs, name) : inputs_get(inputs, path_join(scratch, folder, name));
        digest_add_digest(&digester, found->digest);
    }
    return digest_finish(&digester);
}

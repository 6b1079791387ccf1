#include "batch/inputs.h"

#include "batch/path.h"

#include <errno.h>

/* Past the library's limit on source, which then reports it. */
enum { ENOUGH_BYTES = 128 << 20 };

InputFile input_file_read(const char *path)
{
    InputFile input = {.path = digest_of_text(path)};
    if (platform_read_some(path, ENOUGH_BYTES, &input.contents)) {
        input.contents.bytes = memory_check(realloc(input.contents.bytes, input.contents.size + 1));
        input.digest = digest_of(input.contents.bytes, input.contents.size);
        return input;
    }
    input.error = errno;
    input.digest = (Digest){(uint64_t)input.error, 0};
    free(input.contents.bytes);
    input.contents = (Contents){0};
    return input;
}

Inputs inputs_start(void)
{
    return (Inputs){.mutex = memory_check(platform_new_mutex())};
}

void inputs_free(Inputs *inputs)
{
    for (size_t i = 0; i < inputs->table.capacity; i++)
        if (inputs->table.slots[i])
            free(((InputFile *)inputs->table.slots[i])->contents.bytes);
    digest_free_table(&inputs->table);
    pool_free(&inputs->pool);
    platform_free_mutex(inputs->mutex);
}

Digest digest_of_program(char *path)
{
    Digest digest = {0};
    FileStatus status;
    if (path && platform_status(path, &status))
        digest_of_file(path, status.size, &digest);
    free(path);
    return digest;
}

/* A program's key takes in the zero after its name, which no path's does. */
static const InputFile *get(Inputs *inputs, const char *name, bool is_program)
{
    Digest key = digest_of(name, strlen(name) + is_program);
    platform_lock(inputs->mutex);
    InputFile *input = digest_find(&inputs->table, key);
    if (!input) {
        input = POOL_NEW(&inputs->pool, InputFile, 1);
        if (is_program)
            *input = (InputFile){.path = key, .digest = digest_of_program(platform_find_program(name))};
        else
            *input = input_file_read(name);
        digest_put(&inputs->table, input);
    }
    platform_unlock(inputs->mutex);
    return input;
}

const InputFile *inputs_get(Inputs *inputs, const char *path)
{
    return get(inputs, path, false);
}

Digest inputs_digest(Inputs *inputs, const char *folder, const Probes *probes, Pool *scratch)
{
    Digester digester = digest_start();
    for (const char *probe = NULL; probes_next(probes, &probe);) {
        bool is_program = *probe == PROBE_PROGRAM;
        const char *name = is_program ? probe + 1 : path_join(scratch, folder, probe + 1);
        digest_add_digest(&digester, get(inputs, name, is_program)->digest);
    }
    return digest_finish(&digester);
}

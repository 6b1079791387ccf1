#include "batch/output.h"

#include "batch/path.h"

#include <errno.h>

enum { DRAIN_BYTES = 64 << 10 };

static uint64_t stamp_of(const FileStatus *status)
{
    Digester digester = digest_start();
    digest_add_number(&digester, (uint64_t)status->modified);
    digest_add_number(&digester, (uint64_t)status->changed);
    digest_add_number(&digester, status->device);
    digest_add_number(&digester, status->number);
    return digest_finish(&digester).low | 1;
}

bool output_is_intact(const char *path, FileState *state, int64_t trusted_before)
{
    FileStatus status;
    if (!platform_status(path, &status) || status.kind != FILE_REGULAR || status.size != state->size)
        return false;
    bool is_trusted = stamp_of(&status) == state->stamp && status.changed < trusted_before;
    Digest digest;
    state->stamp = stamp_of(&status);
    return is_trusted || (digest_of_file(path, status.size, &digest) && digest_is_same(digest, state->digest));
}

/* A link is followed, and a device or a pipe is written in place. */
static OutputStream find_paths(const char *path, uint64_t tag)
{
    OutputStream stream = {.digester = digest_start()};
    FileStatus status;
    bool exists = platform_status(path, &status), is_special = exists && status.kind != FILE_REGULAR;
    char *real = exists && !is_special ? platform_real_path(path) : NULL;
    stream.path = pool_string(&stream.pool, real ? real : path);
    free(real);
    tag ^= digest_of_text(path_name(stream.path)).low;
    if (!is_special)
        stream.temporary = path_join(&stream.pool, path_folder(&stream.pool, stream.path),
                                     pool_format(&stream.pool, ".demi-%016llx.tmp", (unsigned long long)tag));
    return stream;
}

void output_clear_up(const char *path, uint64_t tag)
{
    OutputStream stream = find_paths(path, tag);
    if (stream.temporary)
        platform_remove_tree(stream.temporary);
    pool_free(&stream.pool);
}

OutputStream output_open(const char *path, uint64_t tag)
{
    OutputStream stream = find_paths(path, tag);
    stream.file = platform_open(stream.temporary ? stream.temporary : path, OPEN_EMPTY);
    if (!stream.file && errno == ENOENT && stream.temporary && platform_make_folders(path_folder(&stream.pool, path)))
        stream.file = platform_open(stream.temporary, OPEN_EMPTY);
    stream.error = stream.file ? 0 : errno;
    return stream;
}

static void append(OutputStream *stream, const void *bytes, size_t size)
{
    if (!stream->error && !platform_append(stream->file, bytes, size))
        stream->error = errno;
}

static void empty_text(OutputStream *stream)
{
    string_check(&stream->text);
    digest_add(&stream->digester, stream->text.bytes, stream->text.size);
    append(stream, stream->text.bytes, stream->text.size);
    stream->text.size = 0;
}

void output_drain(OutputStream *stream)
{
    if (stream->text.size >= DRAIN_BYTES)
        empty_text(stream);
}

/* Another build may replace the file at once, and its stamp must not pass for that of these bytes. */
static bool move_into_place(const OutputStream *stream, FileState *state)
{
    FileStatus before, after;
    if (!platform_status(stream->temporary, &before) || !platform_rename(stream->temporary, stream->path))
        return false;
    bool is_ours = platform_status(stream->path, &after) && after.number == before.number;
    state->stamp = is_ours ? stamp_of(&after) : 0;
    return true;
}

static bool finish(OutputStream *stream, FileState *state, bool is_needed)
{
    if (!platform_close(stream->file) && !stream->error)
        stream->error = errno;
    if (!stream->error && is_needed && stream->temporary && !move_into_place(stream, state))
        stream->error = errno;
    if (stream->temporary && (stream->error || !is_needed))
        platform_remove_tree(stream->temporary);
    free(stream->text.bytes);
    pool_free(&stream->pool);
    errno = stream->error;
    return !stream->error;
}

bool output_close(OutputStream *stream, FileState *state)
{
    empty_text(stream);
    *state = (FileState){.size = stream->digester.size};
    state->digest = digest_finish(&stream->digester);
    return finish(stream, state, !output_is_intact(stream->path, state, 0));
}

bool output_write(const char *path, uint64_t tag, const void *bytes, size_t size, FileState *state)
{
    *state = (FileState){digest_of(bytes, size), size, 0};
    if (output_is_intact(path, state, 0))
        return true;
    OutputStream stream = output_open(path, tag);
    append(&stream, bytes, size);
    return finish(&stream, state, true);
}

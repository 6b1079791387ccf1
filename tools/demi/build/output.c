/* An output is written to a temporary file in the same folder, which is then renamed. */
#include "demi/build/output.h"

#include "base/path.h"

#include <errno.h>

enum { DRAIN_BYTES = 64 << 10 };

/* It is never 0, which stands for an unknown stamp. */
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

    uint64_t stamp = stamp_of(&status);
    if (stamp == state->stamp && status.changed < trusted_before)
        return true;
    state->stamp = stamp;

    Digest digest;
    if (!digest_of_file(path, status.size, &digest))
        return false;
    return digest_is_same(digest, state->digest);
}

/* A device, a pipe or a stream cannot be replaced by renaming. `target` is where the path's links lead. */
static bool is_written_in_place(const char *path, const char *target)
{
    FileStatus status;
    if (!platform_status(path, &status))
        return false;
    return status.kind != FILE_REGULAR || platform_is_stream(target);
}

/* The name depends only on the tag and the path, so that a later build can find a file that was left behind. */
static const char *temporary_path(Arena *arena, const char *path, uint64_t tag)
{
    unsigned long long number = tag ^ digest_of_text(path_name(path)).low;
    return path_join(arena, path_folder(arena, path), arena_printf(arena, ".demi-%016llx.tmp", number));
}

/* Sets up all of the stream but its file. */
static void start_stream(OutputStream *stream, const char *path, uint64_t tag)
{
    *stream = (OutputStream){.text = {.arena = &stream->arena}, .arena = arena_new(), .digester = digest_start()};

    char *target = platform_follow_links(path);
    stream->path = arena_duplicate(&stream->arena, target ? target : path);
    if (target && !is_written_in_place(path, target))
        stream->temporary = temporary_path(&stream->arena, target, tag);
    free(target);
}

void output_remove_temporary(const char *path, uint64_t tag)
{
    OutputStream stream;
    start_stream(&stream, path, tag);
    if (stream.temporary)
        platform_remove_tree(stream.temporary);
    arena_release(&stream.arena);
}

/* The folders are made only after a failure, since they mostly exist. */
static OpenFile *open_temporary(OutputStream *stream, const char *path)
{
    OpenFile *file = platform_open(stream->temporary, OPEN_EMPTY);
    if (!file && errno == ENOENT) {
        if (!platform_make_folders(path_folder(&stream->arena, path)))
            return NULL;
        file = platform_open(stream->temporary, OPEN_EMPTY);
    }

    if (file)
        platform_copy_permissions(file, stream->path);
    return file;
}

void output_open(OutputStream *stream, const char *path, uint64_t tag)
{
    start_stream(stream, path, tag);
    stream->file = stream->temporary ? open_temporary(stream, path) : platform_open(path, OPEN_DEVICE);
    if (!stream->file)
        stream->error = errno;
}

static void append(OutputStream *stream, const void *bytes, size_t size)
{
    if (!stream->error && !platform_append(stream->file, bytes, size))
        stream->error = errno;
}

static void write_text(OutputStream *stream)
{
    Bytes bytes = text_bytes(&stream->text);
    digest_add(&stream->digester, bytes.data, bytes.size);
    append(stream, bytes.data, bytes.size);
    stream->text.bytes.count = 0;
}

void output_drain(OutputStream *stream)
{
    if (stream->text.bytes.count >= DRAIN_BYTES)
        write_text(stream);
}

static bool move_into_place(const OutputStream *stream, FileState *state)
{
    FileStatus before;
    if (!platform_status(stream->temporary, &before))
        return false;
    if (!platform_rename(stream->temporary, stream->path))
        return false;

    /* Another build may have replaced the file already, and its stamp must not pass for that of these bytes. */
    FileStatus after;
    bool is_ours = platform_status(stream->path, &after) && after.number == before.number;
    state->stamp = is_ours ? stamp_of(&after) : 0;
    return true;
}

/* Closes the file and frees the stream. With a `state`, whose stamp it sets, the temporary file replaces the output.
 * With none, or after a failure, the temporary file is removed. */
static bool finish(OutputStream *stream, FileState *state)
{
    int error = stream->error;
    if (!platform_close(stream->file) && !error)
        error = errno;

    if (stream->temporary) {
        if (state && !error && !move_into_place(stream, state))
            error = errno;
        if (!state || error)
            platform_remove_tree(stream->temporary);
    }

    arena_release(&stream->arena);
    errno = error;
    return !error;
}

bool output_close(OutputStream *stream, FileState *state)
{
    write_text(stream);
    FileState written = {.size = stream->digester.size};
    written.digest = digest_finish(&stream->digester);

    bool is_unchanged = output_is_intact(stream->path, &written, TRUST_NO_STAMP);
    bool is_closed = finish(stream, is_unchanged ? NULL : &written);
    if (state)
        *state = written;
    return is_closed;
}

void output_abandon(OutputStream *stream)
{
    finish(stream, NULL);
}

bool output_write(const char *path, uint64_t tag, const void *bytes, size_t size, FileState *state)
{
    *state = (FileState){.digest = digest_of(bytes, size), .size = size};
    if (output_is_intact(path, state, TRUST_NO_STAMP) && !platform_is_stream(path))
        return true;

    OutputStream stream;
    output_open(&stream, path, tag);
    append(&stream, bytes, size);
    return finish(&stream, state);
}

/* Adding a job to a manifest, for tools that record a build. */
#include "manifest/internal.h"

#include "support/platform.h"

#include <errno.h>

/* How much of a file is searched for the heading, which comments may precede. */
enum { HEADING_WITHIN_BYTES = 64 << 10 };

static bool starts_with_heading(const char *text)
{
    Arena arena = arena_new();
    Strings words = {0};
    const char *mistake = NULL;
    text = manifest_first_line(text);
    while (*text && !mistake && words.count == 0) {
        mistake = manifest_split_line(&arena, &text, &words);
        if (*text)
            text = manifest_next_line(text);
    }

    bool has_heading = words.count > 0 && is_same_text(words.items[0], MANIFEST_HEADING);
    arena_release(&arena);
    return has_heading;
}

bool manifest_may_append(const char *path)
{
    FileStatus status;
    if (!platform_status(path, &status) || status.kind != FILE_REGULAR || status.size == 0)
        return true;

    Contents contents;
    bool is_read = platform_read_some(path, HEADING_WITHIN_BYTES, &contents);
    bool is_manifest = is_read && starts_with_heading(contents.bytes);
    free(contents.bytes);
    return is_manifest;
}

static void add_line(Text *text, const char *keyword, const char *word)
{
    text_add(text, keyword);
    manifest_add_word(text, word);
    text_add(text, "\n");
}

static void add_job(Text *text, const ManifestJob *job)
{
    /* The file's last line may lack its line break. */
    text_add(text, "\n");
    add_line(text, "shader", job->source);
    add_line(text, "    folder", job->folder);
    add_line(text, "    dialect", manifest_dialect_name(job->dialect));

    if (job->flags.count > 0) {
        text_add(text, "    flags");
        for (size_t i = 0; i < job->flags.count; i++)
            manifest_add_word(text, job->flags.items[i]);
        text_add(text, "\n");
    }

    if (job->output && *job->output)
        add_line(text, "    output", output_pattern_quote(text->arena, job->output));
}

/* It takes one write, so that a process that is killed does not leave half a job. */
static bool append_to_file(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "ab");
    if (!file)
        return false;

    setvbuf(file, NULL, _IONBF, 0);
    bool is_written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    return fclose(file) == 0 && is_written;
}

bool manifest_append(const char *path, const ManifestJob *job)
{
    FileLock *lock = platform_lock_file(path);
    if (!lock)
        return false;

    Arena arena = arena_new();
    Text text = {.arena = &arena};
    FileStatus status;
    if (!platform_status(path, &status) || status.size == 0)
        text_printf(&text, "%s %d\n", MANIFEST_HEADING, MANIFEST_VERSION);
    add_job(&text, job);

    bool is_written = append_to_file(path, text_bytes(&text));
    int error = errno;
    platform_unlock_file(lock);
    arena_release(&arena);
    errno = error;
    return is_written;
}

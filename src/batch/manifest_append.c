/* Adding a job to a manifest, for tools that record a build. */
#include "batch/manifest_parts.h"

#include "platform/platform.h"

#include <errno.h>

static void add_line(String *text, const char *keyword, const char *const *words, size_t count)
{
    if (count == 0)
        return;
    string_add(text, keyword);
    for (size_t i = 0; i < count; i++)
        manifest_add_word(text, words[i]);
    string_add(text, "\n");
}

/* The first newline ends a last line that had none. */
static void add_job(String *text, const ManifestJob *job)
{
    add_line(text, "\nshader", &job->source, 1);
    add_line(text, "    folder", &job->folder, 1);
    add_line(text, "    dialect", (const char *[]){manifest_dialect_name(job->dialect)}, 1);
    add_line(text, "    flags", job->flags.items, job->flags.count);
    Pool pool = {0};
    if (job->output && *job->output)
        add_line(text, "    output", (const char *[]){manifest_quote_output(&pool, job->output)}, 1);
    pool_free(&pool);
}

/* In one write, so that a killed process leaves no half of a job. */
static bool append(const char *path, const String *text)
{
    FILE *file = fopen(path, "ab");
    if (!file)
        return false;
    setvbuf(file, NULL, _IONBF, 0);
    bool is_written = fwrite(text->bytes, 1, text->size, file) == text->size;
    return fclose(file) == 0 && is_written;
}

bool manifest_append(const char *path, const ManifestJob *job)
{
    FileLock *lock = platform_lock_file(path);
    if (!lock)
        return false;
    FileStatus status;
    String text = {0};
    if (!platform_status(path, &status) || status.size == 0)
        string_format(&text, "%s %d\n", MANIFEST_HEADING, MANIFEST_VERSION);
    add_job(&text, job);
    bool is_written = append(path, &text);
    int error = errno;
    platform_unlock_file(lock);
    free(text.bytes);
    errno = error;
    return is_written;
}

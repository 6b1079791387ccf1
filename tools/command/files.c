/* Reading and writing, through the host or the platform. */
#include "command/run.h"

#include <errno.h>

/* Reading stops a little past the library's limit on source, which then reports it. */
enum { MOST_READ = 128 << 20 };

/* Returns an errno value. */
static int read_file(Run *run, const char *path, Bytes *contents)
{
    const Host *host = run->host;
    if (host->read) {
        demi_source source = {path, "", 0};
        int error = host->read(host->context, path, &source);
        *contents = (Bytes){source.text, source.size};
        return error;
    }

    Contents read;
    int error = platform_read_some(path, MOST_READ, &read) ? 0 : errno;
    VECTOR_PUSH(run->arena, run->read_files, read.bytes);
    *contents = (Bytes){read.size ? read.bytes : "", read.size};
    return error;
}

bool run_read(Run *run, const char *path, Bytes *contents)
{
    int error = read_file(run, path, contents);
    if (error)
        return log_complaint(&run->log, "cannot read '%s': %s", path ? path : "the standard input", strerror(error));
    return true;
}

void run_free_files(Run *run)
{
    while (run->read_files.count)
        free(run->read_files.items[--run->read_files.count]);
}

/* Returns an errno value. */
static int write_file(const Host *host, const char *path, Bytes contents)
{
    if (host->write)
        return host->write(host->context, path, contents.data, contents.size);
    return platform_write(path, contents.data, contents.size) ? 0 : errno;
}

bool run_write(Run *run, Output output)
{
    const char *path = is_same_text(output.path, "-") ? NULL : output.path;
    int error = write_file(run->host, path, output.contents);
    if (error)
        return log_complaint(&run->log, "cannot write '%s': %s", path ? path : "the standard output", strerror(error));
    return true;
}

bool run_flush(Run *run)
{
    if (run->printed.bytes.count == 0)
        return true;

    bool is_written = run_write(run, (Output){"-", text_bytes(&run->printed)});
    run->printed.bytes.count = 0;
    return is_written;
}

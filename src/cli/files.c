/* Reading and writing, through the host or the platform. */
#include "cli/run.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Reading stops a little past the library's limit on source, which then reports it. */
enum { MOST_READ = 128 << 20 };

static int read_file(const Host *host, const char *path, Buffer *contents)
{
    if (host->read) {
        demi_source source = {path, "", 0};
        int error = host->read(host->context, path, &source);
        *contents = (Buffer){.bytes = (char *)source.text, .size = source.size};
        return error;
    }
    Contents read;
    int error = platform_read_some(path, MOST_READ, &read) ? 0 : errno;
    *contents = (Buffer){.bytes = read.bytes, .size = read.size, .capacity = read.size + 1};
    return error;
}

bool run_read(Run *run, const char *path, Buffer *contents)
{
    int error = read_file(run->host, path, contents);
    return !error ||
           log_complaint(&run->log, "cannot read '%s': %s", path ? path : "the standard input", strerror(error));
}

static int write_file(const Host *host, const char *path, const Buffer *contents)
{
    if (contents->has_failed)
        return ENOMEM;
    if (host->write)
        return host->write(host->context, path, buffer_text(contents), contents->size);
    return platform_write(path, buffer_text(contents), contents->size) ? 0 : errno;
}

bool run_write(Run *run, const char *path, const Buffer *contents)
{
    path = path && strcmp(path, "-") != 0 ? path : NULL;
    int error = write_file(run->host, path, contents);
    return !error ||
           log_complaint(&run->log, "cannot write '%s': %s", path ? path : "the standard output", strerror(error));
}

bool run_flush(Run *run)
{
    bool is_written = (!run->printed.size && !run->printed.has_failed) || run_write(run, NULL, &run->printed);
    buffer_free(&run->printed);
    return is_written;
}

bool terminal_has_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0 && platform_terminal_columns(stderr) > 0;
}

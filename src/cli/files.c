/* Reading inputs and replacing outputs. All of the program's calls to the platform are here. */
#define _XOPEN_SOURCE 700
#include "cli/command.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reading stops a little past the library's limit on source, which then reports it. */
enum { FIRST_READ = 64 << 10, MOST_READ = 128 << 20 };

static bool read_all(int descriptor, Contents *contents)
{
    for (size_t capacity = 0; contents->size < MOST_READ;) {
        if (contents->size == capacity) {
            capacity = capacity ? capacity * 2 : FIRST_READ;
            char *bytes = realloc(contents->bytes, capacity);
            if (!bytes)
                return false;
            contents->bytes = bytes;
        }
        ssize_t count = read(descriptor, contents->bytes + contents->size, capacity - contents->size);
        if (count <= 0)
            return count == 0;
        contents->size += (size_t)count;
    }
    return true;
}

bool file_read(const char *path, Contents *contents)
{
    *contents = (Contents){0};
    int descriptor = path ? open(path, O_RDONLY) : STDIN_FILENO;
    bool is_read = (descriptor >= 0 && read_all(descriptor, contents)) ||
                   complain("cannot read '%s': %s", path ? path : "the standard input", strerror(errno));
    if (path && descriptor >= 0)
        close(descriptor);
    return is_read;
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size) {
        ssize_t count = write(descriptor, bytes, size);
        if (count < 0)
            return false;
        bytes += count;
        size -= (size_t)count;
    }
    return true;
}

static bool write_and_close(int descriptor, const void *bytes, size_t size)
{
    if (descriptor < 0)
        return false;
    bool is_written = write_all(descriptor, bytes, size);
    int error = errno;
    if (close(descriptor) != 0 && is_written)
        return false;
    errno = error;
    return is_written;
}

/* Writes beside the file, and renames. */
static bool replace(const char *path, const void *bytes, size_t size)
{
    size_t room = strlen(path) + sizeof ".4294967295.tmp";
    char *temporary = malloc(room);
    if (!temporary)
        return false;
    snprintf(temporary, room, "%s.%u.tmp", path, (unsigned)getpid());
    bool is_replaced = write_and_close(open(temporary, O_WRONLY | O_CREAT | O_TRUNC, 0666), bytes, size) &&
                       rename(temporary, path) == 0;
    int error = errno;
    if (!is_replaced)
        unlink(temporary);
    free(temporary);
    errno = error;
    return is_replaced;
}

/* A link is followed, and a device or pipe is written in place. */
static bool write_path(const char *path, const void *bytes, size_t size)
{
    struct stat status;
    if (lstat(path, &status) != 0 || S_ISREG(status.st_mode))
        return replace(path, bytes, size);
    char *target = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? realpath(path, NULL) : NULL;
    bool is_written =
        target ? replace(target, bytes, size) : write_and_close(open(path, O_WRONLY | O_CREAT, 0666), bytes, size);
    free(target);
    return is_written;
}

bool file_write(const char *path, const void *bytes, size_t size)
{
    bool is_stdout = strcmp(path, "-") == 0;
    return (is_stdout ? write_all(STDOUT_FILENO, bytes, size) : write_path(path, bytes, size)) ||
           complain("cannot write '%s': %s", is_stdout ? "the standard output" : path, strerror(errno));
}

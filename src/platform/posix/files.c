/* Files and folders on POSIX systems. */
#define _GNU_SOURCE
#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct OpenFile {
    int descriptor;
};

/* Closes the file, and gives `is_done` unless that fails. The first failure stays in errno. */
static bool finish(int descriptor, bool is_done)
{
    int error = errno;
    if (close(descriptor) != 0 && is_done)
        return false;
    errno = error;
    return is_done;
}

static bool read_some(int descriptor, size_t enough, Contents *contents)
{
    for (size_t capacity = 0; contents->size < enough;) {
        if (!contents_grow(contents, &capacity))
            return false;
        ssize_t count = read(descriptor, contents->bytes + contents->size, capacity - contents->size);
        if (count <= 0)
            return count == 0;
        contents->size += (size_t)count;
        contents->bytes[contents->size] = '\0';
    }
    return true;
}

bool platform_read_some(const char *path, size_t enough, Contents *contents)
{
    *contents = (Contents){0};
    if (!path)
        return read_some(STDIN_FILENO, enough, contents);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return descriptor >= 0 && finish(descriptor, read_some(descriptor, enough, contents));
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

static int open_beside(const char *path, char **name)
{
    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        free(*name);
        *name = temporary_name(path, (unsigned long)getpid(), attempt);
        int descriptor = *name ? open(*name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666) : -1;
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

/* A rename over a file makes ext4 start writing to the disk at once, which takes as long as a small compilation. An
 * exchange is as atomic, and leaves the writing to the system's own time, as for a new file. */
static bool put_in_place(const char *temporary, const char *path, bool exists)
{
#ifdef RENAME_EXCHANGE
    if (exists && renameat2(AT_FDCWD, temporary, AT_FDCWD, path, RENAME_EXCHANGE) == 0) {
        unlink(temporary);
        return true;
    }
#endif
    (void)exists;
    return rename(temporary, path) == 0;
}

static bool replace(const char *path, bool exists, const void *bytes, size_t size)
{
    char *temporary = NULL;
    int descriptor = open_beside(path, &temporary);
    bool is_replaced = descriptor >= 0 && finish(descriptor, write_all(descriptor, bytes, size)) &&
                       put_in_place(temporary, path, exists);
    int error = errno;
    if (descriptor >= 0 && !is_replaced)
        unlink(temporary);
    free(temporary);
    errno = error;
    return is_replaced;
}

static bool write_in_place(const char *path, const void *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return descriptor >= 0 && finish(descriptor, write_all(descriptor, bytes, size));
}

static bool is_open_as(int descriptor, const struct stat *file)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

bool platform_write(const char *path, const void *bytes, size_t size)
{
    struct stat status;
    if (!path)
        return write_all(STDOUT_FILENO, bytes, size);
    bool exists = lstat(path, &status) == 0;
    if (!exists || S_ISREG(status.st_mode))
        return replace(path, exists, bytes, size);
    exists = stat(path, &status) == 0;
    /* /dev/stdout may lead to a file that the shell opened, perhaps to append to. */
    for (int stream = STDOUT_FILENO; exists && stream <= STDERR_FILENO; stream++)
        if (is_open_as(stream, &status))
            return write_all(stream, bytes, size);
    char *target = exists && S_ISREG(status.st_mode) ? realpath(path, NULL) : NULL;
    bool is_written = target ? replace(target, true, bytes, size) : write_in_place(path, bytes, size);
    free(target);
    return is_written;
}

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

bool platform_status(const char *path, FileStatus *status)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    *status = (FileStatus){.kind = S_ISREG(file.st_mode)   ? FILE_REGULAR
                                   : S_ISDIR(file.st_mode) ? FILE_FOLDER
                                                           : FILE_OTHER,
                           .size = (uint64_t)file.st_size,
                           .modified = nanoseconds(file.st_mtim),
                           .changed = nanoseconds(file.st_ctim),
                           .device = file.st_dev,
                           .number = file.st_ino};
    return true;
}

char *platform_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool platform_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

OpenFile *platform_open(const char *path, OpenMode mode)
{
    static const int flags[] = {[OPEN_READ] = O_RDONLY,
                                [OPEN_APPEND] = O_RDWR | O_APPEND | O_CREAT,
                                [OPEN_EMPTY] = O_RDWR | O_APPEND | O_CREAT | O_TRUNC};
    OpenFile *file = malloc(sizeof *file);
    if (file && (file->descriptor = open(path, flags[mode] | O_CLOEXEC, 0666)) >= 0)
        return file;
    free(file);
    return NULL;
}

bool platform_read_at(OpenFile *file, uint64_t offset, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pread(file->descriptor, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count == 0)
            errno = EIO;
        if (count <= 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool platform_append(OpenFile *file, const void *bytes, size_t size)
{
    return write_all(file->descriptor, bytes, size);
}

bool platform_close(OpenFile *file)
{
    bool is_closed = !file || finish(file->descriptor, true);
    free(file);
    return is_closed;
}

bool system_lock(OpenFile *file, bool waits)
{
    return flock(file->descriptor, waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

char **platform_list_folder(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return NULL;
    NameList list = names_start();
    for (const struct dirent *entry; (entry = readdir(folder));)
        names_add(&list, entry->d_name);
    closedir(folder);
    return names_finish(&list);
}

char *platform_make_temporary_folder(void)
{
    const char *parent = getenv("TMPDIR");
    char *path = platform_join(parent && *parent ? parent : "/tmp", "demi-XXXXXX");
    if (!path || mkdtemp(path))
        return path;
    free(path);
    return NULL;
}

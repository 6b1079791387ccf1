/* Reading, writing and closing file descriptors. */
#define _GNU_SOURCE
#include "support/platform/posix/posix.h"

#include <errno.h>
#include <unistd.h>

bool descriptor_read(int descriptor, size_t enough, Contents *contents)
{
    size_t capacity = 0;
    while (contents->size < enough) {
        if (!contents_grow(contents, &capacity))
            return false;

        ssize_t count = read(descriptor, contents->bytes + contents->size, capacity - contents->size);
        if (count <= 0)
            return count == 0;
        contents_extend(contents, (size_t)count);
    }
    return true;
}

bool descriptor_write(int descriptor, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

bool descriptor_close(int descriptor, bool has_succeeded)
{
    int error = errno;
    bool is_closed = close(descriptor) == 0;
    if (has_succeeded && !is_closed)
        return false;

    errno = error;
    return has_succeeded;
}

/* Only root may give a file away, and some file systems have no permissions, so no failure here is an error. */
void descriptor_copy_permissions(int descriptor, const struct stat *other)
{
    const uid_t same_owner = (uid_t)-1;
    if (fchown(descriptor, other->st_uid, other->st_gid) != 0)
        (void)!fchown(descriptor, same_owner, other->st_gid);
    fchmod(descriptor, other->st_mode & PERMISSION_BITS);
}

/* What the POSIX files share. */
#ifndef DEMI_SUPPORT_PLATFORM_POSIX_POSIX_H
#define DEMI_SUPPORT_PLATFORM_POSIX_POSIX_H

#include "support/platform/system.h"

#include <sys/stat.h>

/* The permissions that new files and folders ask for. The umask takes some away. */
enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777 };

/* The part of a file's mode that a replacement keeps. */
enum { PERMISSION_BITS = 0777 };

/* descriptors.c */

/* Reads into empty contents, until the end or until there are at least `enough` bytes. */
bool descriptor_read(int descriptor, size_t enough, Contents *contents);
bool descriptor_write(int descriptor, const void *bytes, size_t size);

/* Closes a file after some work on it, and returns whether both succeeded. errno has the first failure. */
bool descriptor_close(int descriptor, bool has_succeeded);

/* Gives the file the owner, group and permissions of another, as far as that is allowed. */
void descriptor_copy_permissions(int descriptor, const struct stat *other);

/* paths.c */

/* Whether the path itself, without following it as a link, is an entry of /dev/fd. */
bool is_stream_entry(const char *path);

/* Opens a device, a pipe or a stream for writing at its current position. Returns a descriptor, or -1. */
int open_device(const char *path);

#endif

/* What demi's programs ask of the operating system. posix/ and windows/ each provide it; the library uses none of it.
 *
 * A call that fails returns false or null, leaves the reason in errno, and prints nothing. A `char *` result comes from
 * malloc. Paths are UTF-8, and those returned use '/'. Any thread may make any call. */
#ifndef DEMI_PLATFORM_PLATFORM_H
#define DEMI_PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* The program itself */

/* Call it first. The standard streams become binary, and a closed pipe or a full file an error like any other. */
void platform_start(void);
char *platform_own_path(void);

/* Sets an environment variable. Call it before any thread starts. */
bool platform_set_variable(const char *name, const char *value);

/* The width of the terminal that the stream is, or 0 if it is none. */
unsigned platform_terminal_columns(FILE *stream);

/* A block for `free`, in large pages where the system gives them. `size` is a multiple of 2 MiB. */
void *platform_allocate_large(size_t size);

/* Seconds since some moment in the past. They never run backwards. */
double platform_seconds(void);

/* Files */

typedef struct {
    char *bytes; /* from malloc, with a zero after the last; free it after a failure too */
    size_t size;
} Contents;

/* A file or a child's output that is longer fails with EFBIG. */
enum { PLATFORM_MOST_BYTES = 1 << 30 };

/* A null path is the standard input. */
bool platform_read(const char *path, Contents *contents);

/* Stops once it has `enough` bytes, so that an endless input costs little. */
bool platform_read_some(const char *path, size_t enough, Contents *contents);

/* Replaces the file whole or not at all, by way of PATH.NUMBER.tmp. A link is followed, and a device or a pipe is
 * written in place. A null path is the standard output, past stdio's buffer. */
bool platform_write(const char *path, const void *bytes, size_t size);

typedef enum { FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    int64_t modified, changed; /* of the bytes, and of anything about the file: nanoseconds since 1970 */
    uint64_t device, number;   /* equal for two paths to one file */
} FileStatus;

/* Links are followed. */
bool platform_status(const char *path, FileStatus *status);

/* The absolute path of something that exists, with no links in it. That of "." is the current folder. */
char *platform_real_path(const char *path);

/* Waits until no other holds the lock on this file, which it makes if need be. A process's locks end with it. */
typedef struct FileLock FileLock;
FileLock *platform_lock_file(const char *path);
FileLock *platform_try_lock_file(const char *path); /* fails with EAGAIN rather than wait */
void platform_unlock_file(FileLock *lock);

/* Replaces whatever file is at `to`, in one step. */
bool platform_rename(const char *from, const char *to);

/* Files too large to hold whole */

typedef enum {
    OPEN_READ,
    OPEN_APPEND, /* and read; made if it is missing */
    OPEN_EMPTY,  /* the same, but emptied first */
} OpenMode;

typedef struct OpenFile OpenFile;
OpenFile *platform_open(const char *path, OpenMode mode);

/* Fails with EIO if the file ends first. */
bool platform_read_at(OpenFile *file, uint64_t offset, void *bytes, size_t size);

/* Nothing is buffered. */
bool platform_append(OpenFile *file, const void *bytes, size_t size);
bool platform_close(OpenFile *file);

/* Folders */

/* Makes the folder and those above it. One that exists is no failure. */
bool platform_make_folders(const char *path);

/* The names in a folder, without "." and "..", in strcmp's order, and then a null. */
char **platform_list_folder(const char *path);
void platform_free_names(char **names);

/* A new, empty folder for this user's temporary files. */
char *platform_make_temporary_folder(void);

/* Removes a file, or a folder with all that it holds. A link is removed, not followed. */
bool platform_remove_tree(const char *path);

/* FOLDER/NAME. */
char *platform_join(const char *folder, const char *name);

/* Child programs */

#ifdef _WIN32
#define PATH_SEPARATOR ";"
#else
#define PATH_SEPARATOR ":"
#endif

/* A name with a slash stands for itself; any other is sought on PATH. */
char *platform_find_program(const char *name);

typedef struct {
    const char *const *arguments; /* the program, as for platform_find_program, first; a null last. No shell is used */
    const char *folder;           /* where it runs; null for here. The program is found from here even so */
    const void *input;            /* all of its standard input */
    size_t input_size;
    double time_limit; /* in seconds; 0 for none */
} ChildRequest;

typedef enum { CHILD_EXITED, CHILD_SIGNALLED, CHILD_TIMED_OUT } ChildEnd;

typedef struct {
    ChildEnd end;
    int code; /* the exit code, or the signal's number; on Windows, the exception's */
    Contents output, errors;
    double cpu_seconds;
} ChildResult;

/* Fails if the program could not be run, with ENOENT if it is missing. Free the result either way. */
bool platform_run(const ChildRequest *request, ChildResult *result);
void platform_free_child(ChildResult *result);

/* Threads */

/* The cores that this process may use. */
unsigned platform_core_count(void);

/* The thread has as much stack as a main thread, which the compiler's limits on nesting assume. */
typedef struct Thread Thread;
Thread *platform_start_thread(void (*work)(void *context), void *context);
void platform_join_thread(Thread *thread);

typedef struct Mutex Mutex;
Mutex *platform_new_mutex(void);
void platform_lock(Mutex *mutex);
void platform_unlock(Mutex *mutex);
void platform_free_mutex(Mutex *mutex);

#endif

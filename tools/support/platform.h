/* What demi's programs ask of the operating system. platform/posix/ and platform/windows/ each implement it, with
 * platform/portable.c. The library uses none of it.
 *
 * A call that fails returns false or null, leaves the reason in errno, and prints nothing. The caller frees a `char *`
 * result. Paths are UTF-8, and those that are returned use '/'. Any thread may make any call. */
#ifndef DEMI_SUPPORT_PLATFORM_H
#define DEMI_SUPPORT_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* The program itself */

/* Call this first. It makes the standard streams binary. It also makes writing to a closed pipe, or past the limit on a
 * file's size, fail like any other write and not end the process. */
void platform_start(void);

/* The absolute path of the running program. */
char *platform_own_path(void);

/* Sets an environment variable. Call it before any thread starts. */
bool platform_set_variable(const char *name, const char *value);

/* The terminal's width, or 0 if the stream is not a terminal. */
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

/* Reading more than this from a file or a child fails with EFBIG. */
enum { PLATFORM_MOST_BYTES = 1 << 30 };

/* Reads a whole file. A null path is the standard input. */
bool platform_read(const char *path, Contents *contents);

/* The same, but stops once it has at least `enough` bytes, so that an endless input costs little. */
bool platform_read_some(const char *path, size_t enough, Contents *contents);

/* Replaces the file whole or not at all, by writing PATH.NUMBER.tmp and renaming it, and keeps its permissions. A link
 * is followed. A device, a pipe or a stream is written in place. A null path is the standard output, which is written
 * directly and not through stdio's buffer. */
bool platform_write(const char *path, const void *bytes, size_t size);

typedef enum { FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    int64_t modified;        /* when its bytes last changed, in nanoseconds since 1970 */
    int64_t changed;         /* when anything about it last changed, such as its permissions */
    uint64_t device, number; /* equal for two paths to one file */
} FileStatus;

/* Links are followed. A null path is the standard input. */
bool platform_status(const char *path, FileStatus *status);

/* The path that writing to this one would make or replace: the end of its chain of links, which need not exist. */
char *platform_follow_links(const char *path);

/* Whether the path names a stream that this process has open, as /dev/stdout and /dev/fd/3 do. */
bool platform_is_stream(const char *path);

/* The absolute path of something that exists, with no links in it. For "." it is the current folder. */
char *platform_real_path(const char *path);

/* A spelling that is the same for all paths which the system's usual file system does not tell apart. On Windows and
 * macOS, those are paths that differ only in case. It is for comparing, and the path need not exist. */
char *platform_comparable_path(const char *path);

/* Takes an exclusive lock on a file, which is made if it is missing, and waits while someone else holds the lock. The
 * system releases a process's locks when the process ends. */
typedef struct FileLock FileLock;
FileLock *platform_lock_file(const char *path);
FileLock *platform_try_lock_file(const char *path); /* fails with EAGAIN rather than wait */
void platform_unlock_file(FileLock *lock);

/* Replaces whatever file is at `to`, in one step. Windows cannot do that to a file that is open, and
 * platform/windows/rename.c says what happens then. */
bool platform_rename(const char *from, const char *to);

/* Files too large to hold whole */

typedef enum {
    OPEN_READ,
    OPEN_APPEND, /* to append and to read; the file is made if it is missing */
    OPEN_EMPTY,  /* the same, but the file is emptied first */
    OPEN_DEVICE, /* to write to a device, a pipe or a stream, at its current position */
} OpenMode;

typedef struct OpenFile OpenFile;
OpenFile *platform_open(const char *path, OpenMode mode);

/* Gives the file the permissions of the one at `path`, if there is one, as far as the file system allows. */
void platform_copy_permissions(OpenFile *file, const char *path);

/* Fails with EIO if the file ends first. */
bool platform_read_at(OpenFile *file, uint64_t offset, void *bytes, size_t size);

/* Nothing is buffered. */
bool platform_append(OpenFile *file, const void *bytes, size_t size);

/* The file may be null. */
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

/* FOLDER/NAME, for code that has no arena. Other code uses path_join. */
char *platform_join(const char *folder, const char *name);

/* Child programs */

/* PATH_SEPARATOR separates the folders in the variable PATH. PLATFORM_HAS_POSIX_SHELL says whether such a shell splits
 * a command into its arguments. On Windows, the C runtime of the program that is run does that. */
#ifdef _WIN32
#define PATH_SEPARATOR ";"
#define PLATFORM_HAS_POSIX_SHELL false
#else
#define PATH_SEPARATOR ":"
#define PLATFORM_HAS_POSIX_SHELL true
#endif

/* The path of a program that can be run. A name with a slash is a path already, and any other is sought on PATH. */
char *platform_find_program(const char *name);

typedef struct {
    /* They end with a null, and no shell reads them. The first is the program, as platform_find_program takes it. */
    const char *const *arguments;

    const char *folder; /* where it runs; null for the current one. It does not affect how the program is found */
    const void *input;  /* all of its standard input */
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

/* Runs a program to its end. Fails if it could not be run, with ENOENT if it is missing. Free the result either way. */
bool platform_run(const ChildRequest *request, ChildResult *result);
void platform_free_child(ChildResult *result);

/* Shared libraries */

/* Chooses among the names that a library's file has on Windows, on macOS and elsewhere. */
#if defined(_WIN32)
#define LIBRARY_FILE(windows, macos, other) windows
#elif defined(__APPLE__)
#define LIBRARY_FILE(windows, macos, other) macos
#else
#define LIBRARY_FILE(windows, macos, other) other
#endif

/* Loads the library of this file name, as the system's loader finds it. It stays loaded. */
typedef struct SharedLibrary SharedLibrary;
SharedLibrary *platform_load_library(const char *name);

/* Null if the library has no such function. Cast the result to the function's own type. */
typedef void AnyFunction(void);
AnyFunction *platform_find_function(SharedLibrary *library, const char *name);

/* Threads */

/* The cores that this process may use. */
unsigned platform_core_count(void);

/* A thread has as much stack as a main thread, which the compiler's limits on nesting assume. */
typedef struct Thread Thread;
Thread *platform_start_thread(void (*work)(void *context), void *context);
void platform_join_thread(Thread *thread);

typedef struct Mutex Mutex;
Mutex *platform_new_mutex(void);
void platform_lock(Mutex *mutex);
void platform_unlock(Mutex *mutex);
void platform_free_mutex(Mutex *mutex);

#endif

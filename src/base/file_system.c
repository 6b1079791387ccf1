/* Real paths and the identities of files, for Windows and for POSIX. */
#define _XOPEN_SOURCE 700

#include "base/file_system.h"

#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef _WIN32

/* <windows.h> has thousands of short names, such as INT8 and TOKEN_TYPE, which would clash with the library's own in
 * the amalgamation. So the little that is needed of kernel32.dll is declared here. */
typedef struct {
    uint32_t attributes, times[6];
    uint32_t volume;
    uint32_t size_high, size_low, link_count;
    uint32_t number_high, number_low;
} WindowsFileStatus; /* BY_HANDLE_FILE_INFORMATION */

void *__stdcall CreateFileA(const char *path, unsigned long access, unsigned long sharing, void *security,
                            unsigned long disposition, unsigned long flags, void *model);
unsigned long __stdcall GetFinalPathNameByHandleA(void *file, char *path, unsigned long room, unsigned long flags);
int __stdcall GetFileInformationByHandle(void *file, WindowsFileStatus *status);
int __stdcall CloseHandle(void *file);

enum { WINDOWS_SHARE_ALL = 7, WINDOWS_OPEN_EXISTING = 3, WINDOWS_BACKUP_SEMANTICS = 0x2000000 };
enum { LONGEST_PATH = 4096, SEPARATOR = '\\' };

/* Null on failure. Backup semantics let a folder be opened too. */
static void *open_to_query(const char *path)
{
    void *file = CreateFileA(path, 0, WINDOWS_SHARE_ALL, NULL, WINDOWS_OPEN_EXISTING, WINDOWS_BACKUP_SEMANTICS, NULL);
    return (intptr_t)file == -1 ? NULL : file;
}

const char *path_real(Arena *arena, const char *path)
{
    void *file = open_to_query(path);
    if (!file)
        return NULL;

    char resolved[LONGEST_PATH];
    unsigned long length = GetFinalPathNameByHandleA(file, resolved, sizeof resolved, 0);
    CloseHandle(file);
    return length && length < sizeof resolved ? arena_string(arena, resolved, length) : NULL;
}

const char *path_identity(Arena *arena, const char *path)
{
    void *file = open_to_query(path);
    if (!file)
        return NULL;

    WindowsFileStatus status;
    bool is_known = GetFileInformationByHandle(file, &status);
    CloseHandle(file);

    /* Some network file systems do not number their files. */
    int64_t number = is_known ? (int64_t)((uint64_t)status.number_high << 32 | status.number_low) : 0;
    if (number == 0 || number == -1)
        return path_real(arena, path);

    Text identity = {.arena = arena};
    text_format(&identity, "%D:%D", (int64_t)status.volume, number);
    return text_string(&identity);
}

#else

enum { SEPARATOR = '/' };

const char *path_real(Arena *arena, const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_string(arena, resolved, strlen(resolved)) : NULL;
}

const char *path_identity(Arena *arena, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;

    Text identity = {.arena = arena};
    text_format(&identity, "%D:%D", (int64_t)status.st_dev, (int64_t)status.st_ino);
    return text_string(&identity);
}

#endif

bool path_is_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    bool is_root = folder[length - 1] == SEPARATOR;
    return strncmp(path, folder, length) == 0 && (is_root || path[length] == SEPARATOR);
}

bool path_is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == S_IFREG; /* MSVC lacks S_ISREG */
}

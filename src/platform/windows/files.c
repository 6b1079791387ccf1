/* Files and folders on Windows. */
#include "platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define TICKS_BEFORE_1970 INT64_C(116444736000000000)

struct OpenFile {
    HANDLE handle;
};

/* Null on failure. Others may read, write and rename the file meanwhile, as on POSIX systems. */
static HANDLE open_handle(const char *path, DWORD access, DWORD disposition)
{
    HANDLE handle = CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
                                access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle != INVALID_HANDLE_VALUE)
        return handle;
    win32_fail();
    return NULL;
}

/* Closes the handle, and gives `is_done` unless that fails. */
static bool finish(HANDLE handle, bool is_done)
{
    return CloseHandle(handle) || !is_done ? is_done : win32_fail();
}

bool platform_read_some(const char *path, size_t enough, Contents *contents)
{
    *contents = (Contents){0};
    if (!path)
        return win32_read(GetStdHandle(STD_INPUT_HANDLE), enough, contents);
    HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING);
    return handle && finish(handle, win32_read(handle, enough, contents));
}

static HANDLE open_beside(const char *path, char **name)
{
    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        free(*name);
        *name = temporary_name(path, GetCurrentProcessId(), attempt);
        HANDLE handle = *name ? open_handle(*name, GENERIC_WRITE, CREATE_NEW) : NULL;
        if (handle || errno != EEXIST)
            return handle;
    }
    return NULL;
}

static bool replace(const char *path, const void *bytes, size_t size)
{
    char *temporary = NULL;
    HANDLE handle = open_beside(path, &temporary);
    bool is_replaced = handle && finish(handle, win32_write(handle, bytes, size)) && platform_rename(temporary, path);
    if (handle && !is_replaced)
        DeleteFileA(temporary);
    free(temporary);
    return is_replaced;
}

static char *final_path(HANDLE handle)
{
    DWORD room = GetFinalPathNameByHandleA(handle, NULL, 0, 0) + 1;
    char *path = malloc(room), *plain = NULL;
    if (path && GetFinalPathNameByHandleA(handle, path, room, 0)) {
        /* It has the form \\?\C:\file or \\?\UNC\host\file. */
        bool is_remote = strncmp(path + 4, "UNC\\", 4) == 0;
        if (is_remote)
            path[6] = '\\';
        plain = win32_path(path + (is_remote ? 6 : 4));
    } else if (path) {
        win32_fail();
    }
    free(path);
    return plain;
}

bool platform_write(const char *path, const void *bytes, size_t size)
{
    if (!path)
        return win32_write(GetStdHandle(STD_OUTPUT_HANDLE), bytes, size);
    HANDLE handle = open_handle(path, GENERIC_WRITE, OPEN_EXISTING);
    if (!handle)
        return replace(path, bytes, size);
    if (GetFileType(handle) != FILE_TYPE_DISK)
        return finish(handle, win32_write(handle, bytes, size));
    char *target = final_path(handle);
    CloseHandle(handle);
    bool is_written = replace(target ? target : path, bytes, size);
    free(target);
    return is_written;
}

static bool status_of(HANDLE handle, FileStatus *status)
{
    BY_HANDLE_FILE_INFORMATION file;
    FILE_BASIC_INFO times;
    *status = (FileStatus){.kind = FILE_OTHER};
    if (GetFileType(handle) != FILE_TYPE_DISK)
        return true;
    if (!GetFileInformationByHandle(handle, &file) ||
        !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times))
        return win32_fail();
    *status = (FileStatus){.kind = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                           .size = (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
                           .modified = (int64_t)((uint64_t)(times.LastWriteTime.QuadPart - TICKS_BEFORE_1970) * 100),
                           .changed = (int64_t)((uint64_t)(times.ChangeTime.QuadPart - TICKS_BEFORE_1970) * 100),
                           .device = file.dwVolumeSerialNumber,
                           .number = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow};
    return true;
}

bool platform_status(const char *path, FileStatus *status)
{
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    return handle && finish(handle, status_of(handle, status));
}

char *platform_real_path(const char *path)
{
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    char *real = handle ? final_path(handle) : NULL;
    if (handle)
        CloseHandle(handle);
    return real;
}

bool platform_rename(const char *from, const char *to)
{
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) || win32_fail();
}

OpenFile *platform_open(const char *path, OpenMode mode)
{
    static const DWORD dispositions[] = {
        [OPEN_READ] = OPEN_EXISTING, [OPEN_APPEND] = OPEN_ALWAYS, [OPEN_EMPTY] = CREATE_ALWAYS};
    DWORD access = mode == OPEN_READ ? GENERIC_READ : GENERIC_READ | FILE_APPEND_DATA;
    OpenFile *file = malloc(sizeof *file);
    if (file && (file->handle = open_handle(path, access, dispositions[mode])))
        return file;
    free(file);
    return NULL;
}

bool platform_read_at(OpenFile *file, uint64_t offset, void *bytes, size_t size)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD count = 0;
    if (size && !ReadFile(file->handle, bytes, (DWORD)size, &count, &place))
        return win32_fail();
    if (count != size)
        errno = EIO;
    return count == size;
}

bool platform_append(OpenFile *file, const void *bytes, size_t size)
{
    return win32_write(file->handle, bytes, size);
}

bool platform_close(OpenFile *file)
{
    bool is_closed = !file || finish(file->handle, true);
    free(file);
    return is_closed;
}

/* A locked byte cannot be read, so it is one that no file reaches. */
bool system_lock(OpenFile *file, bool waits)
{
    OVERLAPPED place = {.OffsetHigh = INT32_MAX};
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (waits ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(file->handle, flags, 0, 1, 0, &place) || win32_fail();
}

bool system_make_folder(const char *path)
{
    return CreateDirectoryA(path, NULL) || win32_fail();
}

bool system_remove(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
    return (is_folder ? RemoveDirectoryA(path) : DeleteFileA(path)) || win32_fail();
}

char **platform_list_folder(const char *path)
{
    char *pattern = platform_join(path, "*");
    if (!pattern)
        return NULL;
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(pattern, &entry);
    bool is_open = search != INVALID_HANDLE_VALUE || win32_fail();
    free(pattern);
    if (!is_open)
        return NULL;
    NameList list = names_start();
    do
        names_add(&list, entry.cFileName);
    while (FindNextFileA(search, &entry));
    FindClose(search);
    return names_finish(&list);
}

char *platform_make_temporary_folder(void)
{
    char stem[MAX_PATH + sizeof "demi"];
    DWORD length = GetTempPathA(MAX_PATH, stem);
    if (!length || length >= MAX_PATH) {
        errno = ENOENT;
        return NULL;
    }
    memcpy(stem + length, "demi", sizeof "demi");
    for (unsigned attempt = 0; attempt < TEMPORARY_NAME_ATTEMPTS; attempt++) {
        char *name = temporary_name(stem, GetCurrentProcessId(), attempt);
        char *path = name && system_make_folder(name) ? win32_path(name) : NULL;
        free(name);
        if (path || errno != EEXIST)
            return path;
    }
    return NULL;
}

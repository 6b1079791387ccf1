/* Child programs on Windows. The child's three streams are temporary files, which never fill as pipes do. */
#include "platform/windows/win32.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STREAM_COUNT = 3 };

/* From here up, an exit code is the exception that ended the program. */
#define FIRST_EXCEPTION 0xC0000000U

/* Batch files are not programs here, since a shell would read their arguments. */
static char *find_at(const char *path)
{
    size_t length = strlen(path), room = length + sizeof ".exe";
    char *name = malloc(room);
    if (!name)
        return NULL;
    snprintf(name, room, length > 4 && _stricmp(path + length - 4, ".exe") == 0 ? "%s" : "%s.exe", path);
    FileStatus status;
    char *found = platform_status(name, &status) && status.kind == FILE_REGULAR ? win32_path(name) : NULL;
    free(name);
    return found;
}

char *platform_find_program(const char *name)
{
    return strpbrk(name, FOLDER_SEPARATORS) ? find_at(name) : search_path(name, ';', find_at);
}

/* Quotes as the C runtime unquotes: backslashes are doubled only where a quote follows them. */
static char *add_argument(char *end, const char *argument)
{
    *end++ = '"';
    for (size_t backslashes = 0;; argument++) {
        size_t more = *argument == '"' ? backslashes + 1 : *argument ? 0 : backslashes;
        end = (char *)memset(end, '\\', more) + more;
        if (!*argument)
            break;
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *end++ = *argument;
    }
    *end++ = '"';
    *end++ = ' ';
    return end;
}

static char *command_line(const char *const *arguments)
{
    size_t room = 1;
    for (const char *const *argument = arguments; *argument; argument++)
        room += 2 * strlen(*argument) + 3;
    char *line = calloc(room, 1), *end = line;
    for (; line && *arguments; arguments++)
        end = add_argument(end, *arguments);
    return line;
}

static bool open_stream(HANDLE *stream)
{
    char folder[MAX_PATH + 1], path[MAX_PATH];
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "demi", 0, path))
        return win32_fail();
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    *stream = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return *stream != INVALID_HANDLE_VALUE || win32_fail();
}

static bool rewind_stream(HANDLE stream)
{
    return SetFilePointer(stream, 0, NULL, FILE_BEGIN) == 0 || win32_fail();
}

static bool wait_for(HANDLE process, double time_limit, ChildResult *result)
{
    bool is_late = WaitForSingleObject(process, time_limit > 0 ? (DWORD)(time_limit * 1000) : INFINITE) == WAIT_TIMEOUT;
    if (is_late && TerminateProcess(process, 1))
        WaitForSingleObject(process, INFINITE);
    DWORD code;
    FILETIME started, ended, kernel, user;
    if (!GetExitCodeProcess(process, &code) || !GetProcessTimes(process, &started, &ended, &kernel, &user))
        return win32_fail();
    result->end = is_late ? CHILD_TIMED_OUT : code >= FIRST_EXCEPTION ? CHILD_SIGNALLED : CHILD_EXITED;
    result->code = (int)code;
    result->cpu_seconds = (double)(win32_ticks(kernel) + win32_ticks(user)) / 1e7;
    return true;
}

static bool run_on(const HANDLE *streams, const ChildRequest *request, ChildResult *result)
{
    char *program = platform_find_program(request->arguments[0]);
    char *line = program ? command_line(request->arguments) : NULL;
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]};
    PROCESS_INFORMATION child;
    bool is_started =
        line &&
        (CreateProcessA(program, line, NULL, NULL, TRUE, 0, NULL, request->folder, &start, &child) || win32_fail());
    free(program);
    free(line);
    if (!is_started)
        return false;
    bool has_ended = wait_for(child.hProcess, request->time_limit, result);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return has_ended;
}

bool platform_run(const ChildRequest *request, ChildResult *result)
{
    *result = (ChildResult){0};
    HANDLE streams[STREAM_COUNT] = {0};
    int count = 0;
    while (count < STREAM_COUNT && open_stream(&streams[count]))
        count++;
    bool has_run = count == STREAM_COUNT && win32_write(streams[0], request->input, request->input_size) &&
                   rewind_stream(streams[0]) && run_on(streams, request, result) && rewind_stream(streams[1]) &&
                   win32_read(streams[1], SIZE_MAX, &result->output) && rewind_stream(streams[2]) &&
                   win32_read(streams[2], SIZE_MAX, &result->errors);
    while (count--)
        CloseHandle(streams[count]);
    return has_run;
}

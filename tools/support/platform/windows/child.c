/* Child programs on Windows. The child's three streams are temporary files, since a pipe could fill and block it. */
#include "support/platform/windows/win32.h"

#include <stdlib.h>

/* From here up, an exit code is the exception that ended the program. */
#define FIRST_EXCEPTION 0xC0000000U

#define PROGRAM_SUFFIX ".exe"

/* Finding the program */

static bool has_program_suffix(const char *path)
{
    size_t length = strlen(path);
    size_t suffix_length = strlen(PROGRAM_SUFFIX);
    return length > suffix_length && _stricmp(path + length - suffix_length, PROGRAM_SUFFIX) == 0;
}

/* Batch files do not count as programs, since a shell would interpret their arguments. */
static char *find_at(const char *path)
{
    size_t room = strlen(path) + sizeof PROGRAM_SUFFIX;
    char *name = malloc(room);
    if (!name)
        return NULL;
    snprintf(name, room, "%s%s", path, has_program_suffix(path) ? "" : PROGRAM_SUFFIX);

    FileStatus status;
    bool exists = platform_status(name, &status) && status.kind == FILE_REGULAR;
    char *found = exists ? win32_path(name) : NULL;
    free(name);
    return found;
}

char *platform_find_program(const char *name)
{
    return strpbrk(name, FOLDER_SEPARATORS) ? find_at(name) : search_path(name, find_at);
}

/* Its command line */

static char *add_backslashes(char *end, size_t count)
{
    memset(end, '\\', count);
    return end + count;
}

/* Writes the argument in quotes and then a space, and returns the new end. The child's C runtime takes backslashes
 * literally unless a quote follows them, so only those are doubled. */
static char *add_argument(char *end, const char *argument)
{
    *end++ = '"';

    size_t latest_backslashes = 0;
    for (; *argument; argument++) {
        if (*argument == '"')
            end = add_backslashes(end, latest_backslashes + 1);
        *end++ = *argument;
        latest_backslashes = *argument == '\\' ? latest_backslashes + 1 : 0;
    }

    end = add_backslashes(end, latest_backslashes);
    *end++ = '"';
    *end++ = ' ';
    return end;
}

static char *command_line(const char *const *arguments)
{
    size_t room = 1;
    for (const char *const *argument = arguments; *argument; argument++)
        room += 2 * strlen(*argument) + strlen("\"\" ");

    char *line = calloc(room, 1);
    if (!line)
        return NULL;

    char *end = line;
    for (const char *const *argument = arguments; *argument; argument++)
        end = add_argument(end, *argument);
    return line;
}

/* Its streams */

/* Makes a file that the child inherits, and that goes away when it is closed. */
static bool open_stream(HANDLE *stream)
{
    char folder[MAX_PATH + 1];
    if (!GetTempPathA(sizeof folder, folder))
        return win32_fail();

    char path[MAX_PATH];
    if (!GetTempFileNameA(folder, "demi", 0, path))
        return win32_fail();

    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    *stream = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return win32_check(*stream != INVALID_HANDLE_VALUE);
}

static bool rewind_stream(HANDLE stream)
{
    return win32_check(SetFilePointer(stream, 0, NULL, FILE_BEGIN) == 0);
}

static bool write_input(HANDLE stream, const ChildRequest *request)
{
    if (!win32_write(stream, request->input, request->input_size))
        return false;
    return rewind_stream(stream);
}

static bool read_output(HANDLE stream, Contents *contents)
{
    if (!rewind_stream(stream))
        return false;
    return win32_read(stream, SIZE_MAX, contents);
}

/* Running it */

static bool start(const HANDLE *streams, const ChildRequest *request, PROCESS_INFORMATION *child)
{
    char *program = platform_find_program(request->arguments[0]);
    if (!program)
        return false;

    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[CHILD_INPUT],
                            .hStdOutput = streams[CHILD_OUTPUT],
                            .hStdError = streams[CHILD_ERRORS]};
    char *line = command_line(request->arguments);
    bool is_started =
        line && win32_check(CreateProcessA(program, line, NULL, NULL, TRUE, 0, NULL, request->folder, &startup, child));

    free(program);
    free(line);
    return is_started;
}

static uint64_t ticks(FILETIME time)
{
    return win32_number(time.dwHighDateTime, time.dwLowDateTime);
}

static bool note_end(HANDLE process, bool is_late, ChildResult *result)
{
    DWORD code;
    if (!GetExitCodeProcess(process, &code))
        return win32_fail();

    FILETIME started, ended;
    FILETIME kernel, user;
    if (!GetProcessTimes(process, &started, &ended, &kernel, &user))
        return win32_fail();

    result->end = code >= FIRST_EXCEPTION ? CHILD_SIGNALLED : CHILD_EXITED;
    if (is_late)
        result->end = CHILD_TIMED_OUT;

    result->code = (int)code;
    result->cpu_seconds = (double)(ticks(kernel) + ticks(user)) / TICKS_PER_SECOND;
    return true;
}

/* Waits for the child to end, and kills it at the time limit. */
static bool reap(const PROCESS_INFORMATION *child, double time_limit, ChildResult *result)
{
    DWORD milliseconds = time_limit > 0 ? (DWORD)(time_limit * 1000) : INFINITE;
    bool is_late = WaitForSingleObject(child->hProcess, milliseconds) == WAIT_TIMEOUT;
    if (is_late && TerminateProcess(child->hProcess, EXIT_FAILURE))
        WaitForSingleObject(child->hProcess, INFINITE);

    bool has_ended = note_end(child->hProcess, is_late, result);
    CloseHandle(child->hThread);
    CloseHandle(child->hProcess);
    return has_ended;
}

static bool run_with_streams(const HANDLE *streams, const ChildRequest *request, ChildResult *result)
{
    if (!write_input(streams[CHILD_INPUT], request))
        return false;

    PROCESS_INFORMATION child;
    if (!start(streams, request, &child))
        return false;
    if (!reap(&child, request->time_limit, result))
        return false;

    if (!read_output(streams[CHILD_OUTPUT], &result->output))
        return false;
    return read_output(streams[CHILD_ERRORS], &result->errors);
}

bool platform_run(const ChildRequest *request, ChildResult *result)
{
    *result = (ChildResult){0};

    HANDLE streams[CHILD_STREAM_COUNT] = {0};
    int opened = 0;
    for (; opened < CHILD_STREAM_COUNT; opened++)
        if (!open_stream(&streams[opened]))
            break;

    bool has_run = opened == CHILD_STREAM_COUNT && run_with_streams(streams, request, result);

    for (int stream = 0; stream < opened; stream++)
        CloseHandle(streams[stream]);
    return has_run;
}

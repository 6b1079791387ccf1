/* What faults.sh needs a Windows program for.
 *
 *     helper run COMMAND_FILE                 runs the file's first line as Ninja runs a command, with no shell
 *     helper SHARING COMMAND_FILE HELD_FILE   the same, while it has a file open for reading
 *
 * SHARING says what others may do with that file meanwhile: `delete`, `write` or `read`. With `briefly` they may only
 * read, and the file is closed once the command has made its temporary file. The exit code is the command's. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum { TROUBLE = 99, LONGEST_COMMAND = 4096, PAUSE_MILLISECONDS = 5 };

static DWORD sharing_of(const char *name)
{
    if (strcmp(name, "delete") == 0)
        return FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return strcmp(name, "write") == 0 ? FILE_SHARE_READ | FILE_SHARE_WRITE : FILE_SHARE_READ;
}

static BOOL start(const char *command_file, PROCESS_INFORMATION *child)
{
    FILE *file = fopen(command_file, "r");
    if (!file)
        return FALSE;

    char command[LONGEST_COMMAND];
    BOOL is_read = fgets(command, sizeof command, file) != NULL;
    fclose(file);
    if (!is_read)
        return FALSE;

    command[strcspn(command, "\n")] = '\0';
    STARTUPINFOA startup = {.cb = sizeof startup};
    return CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, child);
}

static void wait_for_temporary_file(HANDLE process)
{
    while (WaitForSingleObject(process, PAUSE_MILLISECONDS) == WAIT_TIMEOUT) {
        WIN32_FIND_DATAA entry;
        HANDLE search = FindFirstFileA("*.tmp", &entry);
        if (search != INVALID_HANDLE_VALUE) {
            FindClose(search);
            return;
        }
    }
}

int main(int argc, char **argv)
{
    HANDLE held = NULL;
    if (argc == 4)
        held = CreateFileA(argv[3], GENERIC_READ, sharing_of(argv[1]), NULL, OPEN_EXISTING, 0, NULL);
    if (argc < 3 || held == INVALID_HANDLE_VALUE)
        return TROUBLE;

    PROCESS_INFORMATION child;
    if (!start(argv[2], &child))
        return TROUBLE;

    if (strcmp(argv[1], "briefly") == 0) {
        wait_for_temporary_file(child.hProcess);
        CloseHandle(held);
    }

    DWORD code = TROUBLE;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    return (int)code;
}

/* A child's three streams are unnamed temporary files, so that nothing can block on a full pipe. */
#include "support/process.h"

#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

extern char **environ;

static void require(bool holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static Captured read_and_close(FILE *file, const char *name)
{
    require(file && fseek(file, 0, SEEK_END) == 0, name);
    long size = ftell(file);
    require(size >= 0 && fseek(file, 0, SEEK_SET) == 0, name);
    Captured bytes = {calloc((size_t)size + 1, 1), (size_t)size};
    require(bytes.text && fread(bytes.text, 1, bytes.size, file) == bytes.size && fclose(file) == 0, name);
    return bytes;
}

Captured bytes_of_file(const char *path)
{
    return read_and_close(fopen(path, "rb"), path);
}

/* Returns the status as a shell gives it. A fork would be slow, since a test that has loaded a driver is large. */
static int spawn_and_wait(const char *const *arguments, FILE *in, FILE *out, FILE *err)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(in), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);

    pid_t child = 0;
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) {
        fprintf(err, "%s: %s\n", arguments[0], strerror(error));
        return CANNOT_RUN;
    }

    int status = 0;
    require(waitpid(child, &status, 0) == child, arguments[0]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

Process process_run(const char *const *arguments, const void *input, size_t size)
{
    FILE *in = tmpfile(), *out = tmpfile(), *err = tmpfile();
    require(in && out && err, "tmpfile");
    require((!size || fwrite(input, 1, size, in) == size) && fseek(in, 0, SEEK_SET) == 0, "a child's input");

    int status = spawn_and_wait(arguments, in, out, err);
    require(fclose(in) == 0, arguments[0]);
    return (Process){status, read_and_close(out, "a child's output"), read_and_close(err, "a child's messages")};
}

void process_free(Process *process)
{
    free(process->out.text);
    free(process->err.text);
}

/* A child's three streams are unnamed temporary files, so that nothing can block on a full pipe. */
#include "support/process.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

static void require(bool holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static Bytes read_and_close(FILE *file, const char *name)
{
    require(file && fseek(file, 0, SEEK_END) == 0, name);
    long size = ftell(file);
    require(size >= 0 && fseek(file, 0, SEEK_SET) == 0, name);
    Bytes bytes = {calloc((size_t)size + 1, 1), (size_t)size};
    require(bytes.text && fread(bytes.text, 1, bytes.size, file) == bytes.size && fclose(file) == 0, name);
    return bytes;
}

Bytes bytes_of_file(const char *path)
{
    return read_and_close(fopen(path, "rb"), path);
}

Process process_run(const char *const *arguments, const void *input, size_t size)
{
    FILE *in = tmpfile(), *out = tmpfile(), *err = tmpfile();
    require(in && out && err, "tmpfile");
    require((!size || fwrite(input, 1, size, in) == size) && fseek(in, 0, SEEK_SET) == 0, "a child's input");
    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        dup2(fileno(in), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execvp(arguments[0], (char *const *)arguments);
        perror(arguments[0]);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child && fclose(in) == 0, arguments[0]);
    return (Process){WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
                     read_and_close(out, "a child's output"), read_and_close(err, "a child's messages")};
}

void process_free(Process *process)
{
    free(process->out.text);
    free(process->err.text);
}

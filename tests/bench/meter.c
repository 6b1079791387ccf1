/* meter PROGRAM ARGUMENT...: runs a program, and prints its CPU seconds and its peak memory in KiB, as the kernel
 * counts them. The kernel starts a child's peak from its parent's, so the parent must be as small as this. */
#define _DEFAULT_SOURCE
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv, char **environment)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child;
    int status;
    struct rusage usage;
    if (argc < 2 || posix_spawn(&child, argv[1], &actions, NULL, argv + 1, environment) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        return EXIT_FAILURE;
    printf("%.6f %ld\n", seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime), usage.ru_maxrss);
    return EXIT_SUCCESS;
}

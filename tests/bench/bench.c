/* The CPU time and peak memory of a whole process, for demi and for glslangValidator, as the kernel counts them.
 *
 *     ./dev with build/tests/bench/demi_bench [FLAG]... -- SHADER...
 *
 * Both get the same flags, and write to /dev/null. Each figure is the median of several runs, after one to warm up. */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 9, MOST_FLAGS = 64 };

typedef struct {
    double milliseconds, mebibytes;
} Cost;

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static bool run_once(char *const *arguments, double *milliseconds, double *mebibytes)
{
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execvp(arguments[0], arguments);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child)
        return false;
    *milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    *mebibytes = (double)usage.ru_maxrss / 1024;
    return status == 0;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values)
{
    qsort(values, RUNS, sizeof *values, compare);
    return values[RUNS / 2];
}

static bool measure(char **arguments, char *program, Cost *cost)
{
    double times[1 + RUNS], peaks[1 + RUNS];
    arguments[0] = program;
    for (int i = 0; i <= RUNS; i++) {
        if (!run_once(arguments, &times[i], &peaks[i])) {
            fprintf(stderr, "%s: %s refuses it, or is not on PATH\n", arguments[1], program);
            return false;
        }
    }
    *cost = (Cost){median(times + 1), median(peaks + 1)};
    return true;
}

static bool print_row(char **arguments, char *shader)
{
    Cost ours, theirs;
    arguments[1] = shader;
    if (!measure(arguments, DEMI_PROGRAM, &ours) || !measure(arguments, "glslangValidator", &theirs))
        return false;
    printf("%8.2f %8.1f %11.1f %11.1f %7.0fx  %s\n", ours.milliseconds, ours.mebibytes, theirs.milliseconds,
           theirs.mebibytes, theirs.milliseconds / ours.milliseconds, shader);
    return fflush(stdout) == 0;
}

int main(int argc, char **argv)
{
    char *arguments[MOST_FLAGS + 5] = {NULL, NULL, "-o", "/dev/null"};
    int next = 1;
    for (; next < argc && next <= MOST_FLAGS && strcmp(argv[next], "--") != 0; next++)
        arguments[3 + next] = argv[next];
    if (next + 1 >= argc || strcmp(argv[next], "--") != 0) {
        fputs("Usage: demi_bench [FLAG]... -- SHADER...\n", stderr);
        return EXIT_FAILURE;
    }
    puts(" demi ms demi MiB  glslang ms glslang MiB   faster");
    bool is_whole = true;
    while (++next < argc)
        is_whole &= print_row(arguments, argv[next]);
    return is_whole ? EXIT_SUCCESS : EXIT_FAILURE;
}

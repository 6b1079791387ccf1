/* Files and child programs, for tests. A failure of the system, such as a missing file, ends the test program. */
#ifndef DEMI_TESTS_PROCESS_H
#define DEMI_TESTS_PROCESS_H

#include <stddef.h>

/* `text` is from malloc, and has a zero after its `size` bytes. */
typedef struct {
    char *text;
    size_t size;
} Captured;

typedef struct {
    int status; /* the exit code, or 128 plus the signal that ended it */
    Captured out, err;
} Process;

Captured bytes_of_file(const char *path);

/* Runs `arguments`, which end with null, to its end, with `input` as its standard input. */
Process process_run(const char *const *arguments, const void *input, size_t size);
void process_free(Process *process);

#endif

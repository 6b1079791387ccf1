/* The command line that a shader test's `flags` claim stands for. */
#ifndef DEMI_TESTS_INVOCATION_H
#define DEMI_TESTS_INVOCATION_H

#include "script.h"

enum { MOST_ARGUMENTS = 64 };

typedef struct {
    const char *arguments[MOST_ARGUMENTS + 1]; /* they end with null, and point into `flags` and `preamble` */
    size_t count;
    char *flags;
    char *preamble;          /* enables the run's extension; null if it has none */
    const char *environment; /* for spirv-val; null if no module is asked for */
    bool is_preprocessing, is_optimising;
} Invocation;

/* A module goes to the standard output. */
Invocation invocation_of_run(const Run *run, const char *demi);

/* The argument is not copied. */
void invocation_add(Invocation *invocation, const char *argument);
void invocation_free(Invocation *invocation);

#endif

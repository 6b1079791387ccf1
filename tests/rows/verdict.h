/* What the test has found. A finding fails the test unless an entry of exceptions.c expects it, and so does an entry
 * that nothing needs. */
#ifndef DEMI_TESTS_ROWS_VERDICT_H
#define DEMI_TESTS_ROWS_VERDICT_H

#include "exceptions.h"
#include "use.h"

#include <regex.h>

typedef struct {
    Arena *arena;
    regex_t *patterns; /* one for each exception */
    unsigned *matches; /* how many findings each has excused */
    unsigned failures;
} Verdict;

Verdict verdict_start(Arena *arena);

/* The index of the first exception that expects this finding; -1 if none does. */
int verdict_find_exception(const Verdict *verdict, Finding finding, const char *title);

/* `effects` without what matches the exception's `part`. */
const char *exception_strip(Arena *arena, const Exception *exception, const char *effects);

/* Prints the finding and counts it as a failure, unless an exception expects it. */
void verdict_add(Verdict *verdict, Finding finding, const char *title, const char *detail);

/* `sought` has a bit for each Finding that this run looked for. Frees the verdict, and returns the exit code. */
int verdict_finish(Verdict *verdict, unsigned sought);

#endif

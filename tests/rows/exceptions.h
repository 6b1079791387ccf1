/* The findings that are expected, each with its reason. */
#ifndef DEMI_TESTS_ROWS_EXCEPTIONS_H
#define DEMI_TESTS_ROWS_EXCEPTIONS_H

#include <stddef.h>

typedef enum {
    FINDING_UNUSABLE, /* no setting opens the row's gate; the title is the row's name */
    FINDING_DEMI_REFUSES,
    FINDING_INVALID,
    FINDING_GLSLANG_REFUSES,
    FINDING_WIDENS,          /* the instructions are glslang's, but with floats for some halves */
    FINDING_DIFFERS_IN_PART, /* they are glslang's, but for the exception's `part` */
    FINDING_DIFFERS,
} Finding;

typedef struct {
    Finding finding;
    const char *reason;
    const char *titles; /* a POSIX extended regular expression for the uses' titles */
    const char *part;   /* another, for the text to leave out of both compilers' effects; null for other findings */
} Exception;

extern const Exception exceptions[];
extern const size_t exception_count;

#endif

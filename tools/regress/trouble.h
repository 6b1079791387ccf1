/* The exit codes, and how the program reports what keeps it from comparing. */
#ifndef DEMI_REGRESS_TROUBLE_H
#define DEMI_REGRESS_TROUBLE_H

#include "support/strings.h"

enum { EXIT_NO_FAULTS, EXIT_FAULTS, EXIT_TROUBLE };

/* Prints an error on the standard error, and returns false. */
bool complain(const char *pattern, ...) PRINTF_LIKE(1);

/* Replaces the file with the text. Returns false once it has complained. */
bool write_or_complain(const char *path, const Text *text);

#endif

/* Errors of a build as a whole, and not of one job. Each function prints to the standard error, and returns false. */
#ifndef DEMI_DEMI_BUILD_ERRORS_H
#define DEMI_DEMI_BUILD_ERRORS_H

#include "support/strings.h"

bool build_fail(const char *pattern, ...) PRINTF_LIKE(1);

/* `place`, such as "MANIFEST:LINE", starts the message instead of the program's name. */
bool build_fail_at(const char *place, const char *pattern, ...) PRINTF_LIKE(2);

/* The reason is in errno. */
bool build_fail_to_write(const char *path);

#endif

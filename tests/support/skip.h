/* A test that cannot run here is skipped, which CTest counts apart from a pass. */
#ifndef DEMI_TESTS_SKIP_H
#define DEMI_TESTS_SKIP_H

/* Prints that the test needs `what`, and returns the exit code: 77, or a failure if DEMI_NO_SKIPS is 1. */
int skip_for_lack_of(const char *what);

#endif

/* The results as JUnit XML: a test case for each job, which is skipped if both compilers refuse it. */
#ifndef DEMI_REGRESS_JUNIT_H
#define DEMI_REGRESS_JUNIT_H

#include "regress/session.h"

/* Returns false once it has complained. */
bool junit_write(const Session *session, const char *path);

#endif

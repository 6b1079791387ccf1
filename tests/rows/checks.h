/* The two things that are done with all the uses. Each adds what it finds to the verdict. */
#ifndef DEMI_TESTS_ROWS_CHECKS_H
#define DEMI_TESTS_ROWS_CHECKS_H

#include "verdict.h"

/* demi accepts each use with no more extensions than it needs, and spirv-val accepts the module. */
void check_validity(Verdict *verdict, const Uses *uses);

/* glslang accepts each use that demi accepts, and makes the same instructions of it. */
void compare_with_glslang(Verdict *verdict, const Uses *uses);

#endif

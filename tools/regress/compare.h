/* Compares one job. */
#ifndef DEMI_REGRESS_COMPARE_H
#define DEMI_REGRESS_COMPARE_H

#include "regress/options.h"
#include "regress/trial.h"

/* Compiles the trial's job with both compilers, applies every check, and leaves the results in the trial. `folder`
 * exists, is absolute, and is this trial's alone. */
void compare_job(const RegressOptions *options, Trial *trial, const char *folder);

#endif

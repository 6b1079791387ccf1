/* The check that runs both modules on the same inputs, and compares all that they leave in their resources. */
#ifndef DEMI_REGRESS_RUNS_H
#define DEMI_REGRESS_RUNS_H

#include "regress/comparison.h"

/* Both modules must be valid. Returns null, or why they could not be compared in this way. */
const char *runs_compare(Comparison *comparison);

#endif

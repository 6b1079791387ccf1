/* The differences from glslang that demi has on purpose. */
#ifndef DEMI_REGRESS_DELIBERATE_H
#define DEMI_REGRESS_DELIBERATE_H

#include "regress/comparison.h"

/* Goes through a job's faults once all checks have run. One that is shown to be such a difference becomes deliberate.
 * One that only may be stays a fault, and gets a hint. */
void deliberate_judge(Comparison *comparison);

#endif

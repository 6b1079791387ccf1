/* The check for float constants that differ on purpose. demi rounds to nearest, in the constant's own type and at each
 * step, while glslang works in double and truncates to half. */
#ifndef DEMI_REGRESS_CONSTANTS_H
#define DEMI_REGRESS_CONSTANTS_H

#include "regress/comparison.h"

/* Adds a finding for each such constant, which deliberate.c marks as deliberate, and lists it in the comparison. */
void constants_compare(Comparison *comparison);

/* A copy of the reference's module whose words have demi's values for those constants. */
Disassembly constants_adjust_reference(Comparison *comparison);

#endif

/* The check of what each module asks of a device: its capabilities and extensions.
 *
 * demi may ask for less than the reference, as long as spirv-val would notice if that were too little. It may ask for
 * more only where the reference forgets what its own module needs. */
#ifndef DEMI_REGRESS_CAPABILITIES_H
#define DEMI_REGRESS_CAPABILITIES_H

#include "regress/comparison.h"

void capabilities_compare(Comparison *comparison);

#endif

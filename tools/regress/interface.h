/* The check of what each module shows to the pipeline around it: bindings, locations, layouts and execution modes. */
#ifndef DEMI_REGRESS_INTERFACE_H
#define DEMI_REGRESS_INTERFACE_H

#include "regress/comparison.h"

void interface_compare(Comparison *comparison);

#endif

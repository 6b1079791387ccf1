/* The values that the user gives to specialization constants, as bits of their types. */
#ifndef DEMI_REGRESS_SPECIALIZATIONS_H
#define DEMI_REGRESS_SPECIALIZATIONS_H

#include "regress/resource_plan.h"

/* It is an obstacle if the module has no constant of a given id, or if the value does not suit its type. */
void specializations_plan(ResourcePlan *plan, const Disassembly *module);

#endif

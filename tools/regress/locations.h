/* The resources behind a vertex shader's inputs and a fragment shader's outputs: an attribute or a target for each
 * location, and a target for depth. */
#ifndef DEMI_REGRESS_LOCATIONS_H
#define DEMI_REGRESS_LOCATIONS_H

#include "regress/resource_plan.h"

/* Adds those that the module has and the plan lacks. */
void locations_plan(ResourcePlan *plan, const Disassembly *module);

#endif

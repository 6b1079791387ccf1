/* Seeded inputs for the resources of a plan. */
#ifndef DEMI_REGRESS_SEEDED_INPUTS_H
#define DEMI_REGRESS_SEEDED_INPUTS_H

#include "regress/resource_plan.h"

/* A module runs several rounds, each on new inputs. The first rounds are tame: their integers are small enough to be
 * counts and subscripts. After the ordinary rounds comes one in which the floats of storage buffers are tracers
 * (scalars.h). */
enum { TAME_ROUNDS = 2, ORDINARY_ROUNDS = 4, ALL_ROUNDS = 5 };

/* Returns `plan->size * rounds` bytes in the plan's arena: all the rounds of the first resource, then all those of the
 * second, and so on. */
unsigned char *seeded_inputs_make(const ResourcePlan *plan, uint32_t seed, uint32_t rounds);

#endif

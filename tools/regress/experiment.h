/* Running several modules of one shader, on the same inputs. */
#ifndef DEMI_REGRESS_EXPERIMENT_H
#define DEMI_REGRESS_EXPERIMENT_H

#include "regress/comparison.h"
#include "regress/partner.h"

typedef struct {
    Comparison *comparison;
    ResourcePlan plan;
    Partner partner;

    uint32_t rounds;
    const unsigned char *inputs;
    size_t size; /* of the inputs, and of each run's output */
} Experiment;

/* What came of running one module. */
typedef struct {
    const unsigned char *output; /* null if it did not run to the end */
    const char *failure;         /* then, why not */
    bool has_crashed;            /* or hung */
} RunResult;

/* Plans for valid modules. Where they share a resource, the first gives it its layout. `plan.obstacle` tells if they
 * cannot run. */
Experiment *experiment_plan(Comparison *comparison, const Disassembly *const *modules, size_t count);

/* Makes the inputs for the runs that follow. */
void experiment_seed(Experiment *experiment, uint32_t rounds);

RunResult experiment_run(Experiment *experiment, const Disassembly *module);

#endif

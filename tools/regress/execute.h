/* The child that runs one module, so that a shader which hangs or kills the driver ends nothing else.
 *
 *     demi-regress --execute DEVICE LAYER           prints the device's name
 *     demi-regress --execute DEVICE LAYER OUTPUT    runs a module
 *
 * LAYER is "validate" or "plain". The second form reads a request from its standard input. It writes the resources'
 * bytes to OUTPUT, laid out as the inputs were, and prints what the shader printed. */
#ifndef DEMI_REGRESS_EXECUTE_H
#define DEMI_REGRESS_EXECUTE_H

#include "regress/resource_plan.h"

typedef struct {
    Bytes module, partner; /* the second may be empty */
    const char *entry_point;
    const unsigned char *inputs; /* from seeded_inputs_make */
    uint32_t rounds;
} RunRequest;

/* The bytes for the child, in the plan's arena. */
Bytes execute_make_request(const ResourcePlan *plan, const RunRequest *run);

/* The arguments start with DEVICE. Returns the exit code. */
int execute_main(Strings arguments);

#endif

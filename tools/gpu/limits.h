/* Whether a workload is within a device's limits. Each function returns null, or a sentence that names the limit. */
#ifndef DEMI_GPU_LIMITS_H
#define DEMI_GPU_LIMITS_H

#include "demi/demi.h"
#include "gpu/gpu.h"

const char *limits_check_resources(OpenGpu *open, const Workload *workload);
const char *limits_check_module(OpenGpu *open, const Workload *workload, const demi_module *module);

#endif

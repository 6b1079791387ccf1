/* The steps of running a workload. Each does nothing once one has failed. */
#include "gpu/dispatch.h"

#include "gpu/internal.h"

#include <assert.h>

const char *dispatch_run(const Gpu *gpu, const Workload *workload)
{
    assert(workload->resource_count <= MOST_RESOURCES);
    Execution execution = {.gpu = gpu, .device = gpu->logical, .workload = workload};
    if (!vulkan_load(&execution.vk))
        return "loading Vulkan";

    resources_create(&execution);
    pipeline_create(&execution);
    commands_run(&execution);

    pipeline_destroy(&execution);
    resources_destroy(&execution);
    return execution.failure;
}

/* The child that runs one module, so that a shader which hangs or kills the driver ends nothing else.
 *
 *     demi-regress --execute DEVICE [MODULE OUTPUT ENTRY_POINT EXTENSION...]
 *
 * With no module it prints the device's name. Parent and child are one program, so structs pass as they are. */
#include "regress/gpu.h"
#include "regress/plan.h"
#include "regress/regress.h"

#include <errno.h>

/* The pointers come after it, and then the inputs. */
typedef struct {
    Resource resources[MOST_RESOURCES];
    size_t resource_count, pointer_count, input_size;
    uint32_t rounds;
} Request;

void plan_add_request(String *request, const Plan *plan, const unsigned char *inputs, uint32_t rounds)
{
    Request *head = MEMORY_NEW(Request, 1);
    memcpy(head->resources, plan->resources, sizeof head->resources);
    head->resource_count = plan->count;
    head->pointer_count = plan->pointers.count;
    head->input_size = plan->size * rounds;
    head->rounds = rounds;
    string_add_bytes(request, head, sizeof *head);
    if (plan->pointers.count)
        string_add_bytes(request, plan->pointers.items, plan->pointers.count * sizeof(Pointer));
    string_add_bytes(request, inputs, head->input_size);
    free(head);
}

static const char *run_request(const Gpu *gpu, const Contents *module, const Contents *input, char **arguments,
                               Pool *pool)
{
    Request *request = (Request *)input->bytes;
    if (input->size < sizeof *request ||
        input->size != sizeof *request + request->pointer_count * sizeof(Pointer) + request->input_size)
        return "--execute is for this program's own use";
    Pointer *pointers = (Pointer *)(request + 1);
    unsigned char *bytes = (unsigned char *)(pointers + request->pointer_count), *next = bytes;
    for (size_t i = 0; i < request->resource_count; next += request->resources[i++].size * request->rounds)
        request->resources[i].bytes = next;
    Workload workload = {.words = (const uint32_t *)module->bytes,
                         .word_count = module->size / sizeof(uint32_t),
                         .entry_point = arguments[2],
                         .groups = WORKGROUPS,
                         .rounds = request->rounds,
                         .resources = request->resources,
                         .resource_count = request->resource_count,
                         .pointers = pointers,
                         .pointer_count = request->pointer_count};
    const char *failed = dispatch_run(gpu, &workload);
    if (failed)
        return pool_format(pool, "%s failed", failed);
    return platform_write(arguments[1], bytes, request->input_size) ? NULL : strerror(errno);
}

static const char *run_module(const OpenGpu *gpu, char **arguments, Pool *pool)
{
    if (!arguments[1] || !arguments[2])
        return "--execute is for this program's own use";
    for (char **extension = arguments + 3; *extension; extension++)
        if (!gpu_takes_extension(gpu, *extension))
            return pool_format(pool, "the device lacks %s", *extension);
    Contents module = {0}, input = {0};
    const char *failure = platform_read(arguments[0], &module) && platform_read(NULL, &input)
                              ? run_request(&gpu->gpu, &module, &input, arguments, pool)
                              : strerror(errno);
    free(module.bytes);
    free(input.bytes);
    return failure;
}

int execute_main(char **arguments)
{
    OpenGpu gpu;
    Pool pool = {0};
    const char *failure = gpu_open(&gpu, *arguments);
    if (!failure && arguments[1])
        failure = run_module(&gpu, arguments + 1, &pool);
    else if (!failure)
        puts(gpu.properties.deviceName);
    if (failure)
        fprintf(stderr, "%s\n", failure);
    gpu_close(&gpu);
    pool_free(&pool);
    return failure ? EXIT_TROUBLE : EXIT_NO_FAULTS;
}

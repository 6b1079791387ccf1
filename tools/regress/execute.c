/* Packs a run into a request for the child, and carries the request out in the child.
 *
 * Parent and child are one program, so a request holds structs as they lie in memory. */
#include "regress/execute.h"

#include "gpu/gpu.h"
#include "regress/trouble.h"
#include "support/platform.h"

#include <errno.h>

/* The places of the arguments. */
enum { DEVICE_ARGUMENT, LAYER_ARGUMENT, OUTPUT_ARGUMENT };

/* What follows a request's header. Each part is padded to a multiple of PART_ALIGNMENT. */
typedef enum { RESOURCES, POINTERS, SPECIALIZATIONS, MODULE, PARTNER, ENTRY_POINT, INPUTS, PART_COUNT } Part;
enum { PART_ALIGNMENT = 8 };

static const char misuse[] = "--execute is for this program's own use";

typedef struct {
    size_t sizes[PART_COUNT];
    WorkloadKind kind;
    VkExtent3D extent;
    uint32_t rounds;
} RequestHeader;

static size_t padded(size_t size)
{
    return (size + PART_ALIGNMENT - 1) / PART_ALIGNMENT * PART_ALIGNMENT;
}

Bytes execute_make_request(const ResourcePlan *plan, const RunRequest *run)
{
    const Bytes parts[PART_COUNT] = {
        [RESOURCES] = {(const char *)plan->resources, plan->count * sizeof(Resource)},
        [POINTERS] = {(const char *)plan->pointers.items, plan->pointers.count * sizeof(Pointer)},
        [SPECIALIZATIONS] = {(const char *)plan->specializations.items,
                             plan->specializations.count * sizeof(Specialization)},
        [MODULE] = run->module,
        [PARTNER] = run->partner,
        [ENTRY_POINT] = {run->entry_point, strlen(run->entry_point) + 1},
        [INPUTS] = {(const char *)run->inputs, plan->size * run->rounds}};

    size_t size = padded(sizeof(RequestHeader));
    for (Part part = 0; part < PART_COUNT; part++)
        size += padded(parts[part].size);

    RequestHeader *header = arena_allocate(plan->arena, size);
    header->kind = plan->kind;
    header->extent = plan->extent;
    header->rounds = run->rounds;

    char *next = (char *)header + padded(sizeof *header);
    for (Part part = 0; part < PART_COUNT; next += padded(parts[part++].size)) {
        header->sizes[part] = parts[part].size;
        if (parts[part].size)
            memcpy(next, parts[part].data, parts[part].size);
    }
    return (Bytes){(const char *)header, size};
}

/* False unless the request is whole. */
static bool find_parts(const Contents *request, void **parts)
{
    const RequestHeader *header = (const RequestHeader *)request->bytes;
    size_t offset = padded(sizeof *header);
    for (Part part = 0; part < PART_COUNT; part++) {
        if (offset > request->size || header->sizes[part] > request->size - offset)
            return false;
        parts[part] = request->bytes + offset;
        offset += padded(header->sizes[part]);
    }
    return offset == request->size;
}

static Workload workload_of(const RequestHeader *header, void *const *parts)
{
    Resource *resources = parts[RESOURCES];
    size_t count = header->sizes[RESOURCES] / sizeof(Resource);
    unsigned char *bytes = parts[INPUTS];
    for (size_t i = 0; i < count; i++) {
        resources[i].bytes = bytes;
        bytes += resources[i].size * header->rounds;
    }

    return (Workload){.words = parts[MODULE],
                      .word_count = header->sizes[MODULE] / sizeof(uint32_t),
                      .entry_point = parts[ENTRY_POINT],
                      .kind = header->kind,
                      .partner_words = header->sizes[PARTNER] ? parts[PARTNER] : NULL,
                      .partner_word_count = header->sizes[PARTNER] / sizeof(uint32_t),
                      .specializations = parts[SPECIALIZATIONS],
                      .specialization_count = header->sizes[SPECIALIZATIONS] / sizeof(Specialization),
                      .size = header->extent,
                      .rounds = header->rounds,
                      .resources = resources,
                      .resource_count = count,
                      .pointers = parts[POINTERS],
                      .pointer_count = header->sizes[POINTERS] / sizeof(Pointer)};
}

/* The functions below return null, or what went wrong. */

static const char *run_request(OpenGpu *gpu, const Contents *request, const char *output_path)
{
    void *parts[PART_COUNT];
    if (!find_parts(request, parts))
        return misuse;

    const RequestHeader *header = (const RequestHeader *)request->bytes;
    Workload workload = workload_of(header, parts);
    const char *failure = gpu_run(gpu, &workload);
    if (failure)
        return failure;

    fputs(text_string(&gpu->printed), stdout);
    return platform_write(output_path, parts[INPUTS], header->sizes[INPUTS]) ? NULL : strerror(errno);
}

static const char *use_device(OpenGpu *gpu, Strings arguments)
{
    if (arguments.count <= OUTPUT_ARGUMENT) {
        puts(gpu->properties.deviceName);
        return NULL;
    }

    Contents request;
    bool is_read = platform_read(NULL, &request);
    const char *failure = is_read ? run_request(gpu, &request, arguments.items[OUTPUT_ARGUMENT]) : strerror(errno);
    free(request.bytes);
    return failure;
}

int execute_main(Strings arguments)
{
    OpenGpu gpu;
    bool validates = arguments.count > LAYER_ARGUMENT && is_same_text(arguments.items[LAYER_ARGUMENT], "validate");
    const char *failure = gpu_open(&gpu, arguments.items[DEVICE_ARGUMENT], validates);
    if (!failure)
        failure = use_device(&gpu, arguments);
    if (failure)
        fprintf(stderr, "%s\n", failure);

    gpu_close(&gpu);
    return failure ? EXIT_TROUBLE : EXIT_NO_FAULTS;
}

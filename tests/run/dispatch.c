/* The tests' fixed set of resources, as a workload for the dispatcher that demi-regress uses. */
#include "device.h"

#include "gpu/dispatch.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum { INPUT, OUTPUT, UNIFORM, PUSH, TEXTURE, RESOURCE_COUNT, TEXTURE_BINDING = 3 };
enum { PUSH_SIZE = 128, UNIFORM_SIZE = 1024, LEVELS = 2, TEXEL_SIZE = 4 };
enum { BASE_LEVEL_SIZE = TEXEL_SIZE * TEXTURE_WIDTH * TEXTURE_HEIGHT };

/* A copy of the bytes, cut or filled with zeros to `size`. */
static Resource resource_of(VkDescriptorType type, uint32_t binding, const void *bytes, size_t known, size_t size)
{
    Resource resource = {.type = type, .binding = binding, .size = size, .bytes = calloc(size, 1)};
    ck_assert_ptr_nonnull(resource.bytes);
    if (bytes)
        memcpy(resource.bytes, bytes, known < size ? known : size);
    return resource;
}

static Resource storage_of(uint32_t binding, const void *bytes, size_t size)
{
    return resource_of(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, binding, bytes, size,
                       size < UNIFORM_SIZE ? UNIFORM_SIZE : size);
}

static Resource texture_of(const uint8_t *texels)
{
    size_t size = BASE_LEVEL_SIZE + BASE_LEVEL_SIZE / 4;
    Resource texture = resource_of(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, TEXTURE_BINDING, texels, size, size);
    texture.image = (ImageShape){.format = VK_FORMAT_R8G8B8A8_UNORM,
                                 .view = VK_IMAGE_VIEW_TYPE_2D,
                                 .extent = {TEXTURE_WIDTH, TEXTURE_HEIGHT, 1},
                                 .layers = 1,
                                 .levels = LEVELS,
                                 .texel_size = TEXEL_SIZE};
    return texture;
}

void device_dispatch(const Features *features, const uint32_t *words, size_t count, const Dispatch *dispatch)
{
    Resource resources[RESOURCE_COUNT] = {
        storage_of(INPUT, dispatch->input, dispatch->input_size),
        storage_of(OUTPUT, dispatch->output, dispatch->output_size),
        resource_of(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, UNIFORM, dispatch->input, dispatch->input_size, UNIFORM_SIZE),
        resource_of(0, 0, dispatch->input, dispatch->input_size, PUSH_SIZE), texture_of(dispatch->texels)};
    resources[PUSH].delivery = BY_PUSH;
    const Pointer addresses[] = {{PUSH, 0, INPUT}, {PUSH, sizeof(VkDeviceAddress), OUTPUT}};
    Gpu gpu = {device()->physical, device_with(features), device()->queue_family, features->v12.bufferDeviceAddress};
    Workload workload = {.words = words,
                         .word_count = count,
                         .entry_point = "main",
                         .has_full_subgroups = features->v13.computeFullSubgroups,
                         .size = {dispatch->groups, 1, 1},
                         .rounds = 1,
                         .resources = resources,
                         .resource_count = dispatch->texels ? RESOURCE_COUNT : TEXTURE,
                         .pointers = addresses,
                         .pointer_count = gpu.has_addresses ? 2 : 0};
    const char *failure = dispatch_run(&gpu, &workload);
    ck_assert_msg(!failure, "%s failed", failure);
    memcpy(dispatch->output, resources[OUTPUT].bytes, dispatch->output_size);
    for (size_t i = 0; i < RESOURCE_COUNT; i++)
        free(resources[i].bytes);
}

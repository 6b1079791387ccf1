/* The lists of resources, in which each name appears once, and their text. */
#include "link/active/active.h"

#include <stdio.h>

enum { LIMIT_LISTED = 1 << 20 }; /* parts, each counted as often as it is named */

const Name *active_count_name(ActiveResources *active)
{
    active->part_count++;
    enforce_limit(active->unit->language->diagnostics, 0, active->part_count, LIMIT_LISTED, "variables to list");

    const char *text = text_string(&active->name);
    return name_intern(&active->names, text, active->name.bytes.count);
}

const Resource *active_add(ActiveResources *active, ResourceList list, Resource resource)
{
    resource.name = active_count_name(active);

    MapValue *position = map_slot(active->arena, &active->positions, map_pair(list, resource.name->index));
    if (!position->number) {
        VECTOR_PUSH(active->arena, active->lists[list], resource);
        position->number = active->lists[list].count;
    }

    Resource *listed = &active->lists[list].items[position->number - 1];
    listed->stages |= resource.stages;
    listed->size = MAX(listed->size, resource.size);
    return listed;
}

static void print_resource(Text *text, const Resource *resource)
{
    char gl_type[sizeof "ffffffff"];
    snprintf(gl_type, sizeof gl_type, "%x", resource->gl_type);
    text_format(text, "%N: offset %D, type %s, size %D, index %D, binding %D, stages %u", resource->name,
                resource->offset, gl_type, resource->size, resource->index, resource->binding, resource->stages);

    if (resource->member_count)
        text_format(text, ", numMembers %u", resource->member_count);
    if (resource->stride)
        text_format(text, ", arrayStride %D", (int64_t)resource->stride);
    if (resource->top_level_stride)
        text_format(text, ", topLevelArrayStride %D", (int64_t)resource->top_level_stride);
    text_add(text, "\n");
}

void active_print(const ActiveResources *active, Text *text)
{
    static const char titles[LIST_COUNT][16] = {
        [LIST_UNIFORMS] = "Uniform",
        [LIST_UNIFORM_BLOCKS] = "Uniform block",
        [LIST_BUFFER_VARIABLES] = "Buffer variable",
        [LIST_BUFFER_BLOCKS] = "Buffer block",
        [LIST_INPUTS] = "Pipeline input",
        [LIST_OUTPUTS] = "Pipeline output",
    };

    for (ResourceList list = 0; list < LIST_COUNT; list++) {
        text_format(text, "%s reflection:\n", titles[list]);
        for (uint32_t i = 0; i < active->lists[list].count; i++)
            print_resource(text, &active->lists[list].items[i]);
        text_add(text, "\n");
    }
}

/* Listing one variable: which list it goes in, what its name starts with, and the resources for a block itself. */
#include "link/active/active.h"

#include <assert.h>

#define NO_GL_TYPE UINT32_MAX

static bool is_block(const Symbol *variable)
{
    return type_is_block(type_without_arrays(variable->type));
}

static VariablePart whole_variable(const ActiveResources *active, const Symbol *variable, ResourceList list)
{
    return (VariablePart){
        .list = list,
        .type = variable->type,
        .layout = {.packing = PACKING_STD430},
        .resource = {.size = 1, .binding = NO_PROPERTY, .stages = 1U << active->unit->language->stage}};
}

/* A block's members are named after the block, and not its instance. If it has no instance name, they stand alone. */
static void list_under_own_name(ActiveResources *active, const Symbol *variable, const VariablePart *part)
{
    active->name.bytes.count = 0;
    if (variable->name) {
        const Name *name = is_block(variable) ? type_without_arrays(variable->type)->structure->name : variable->name;
        text_format(&active->name, "%N", name);
    }
    active_list_part(active, part);
}

/* Blocks */

/* Counts the resources in a type. With `counts_first_only`, an outermost array of structs counts as its first element,
 * and so do those among a block's own members. */
static uint32_t count_resources(const Type *type, bool counts_first_only)
{
    const Type *element = type_without_arrays(type);
    if (element->kind != TYPE_STRUCT)
        return 1;

    uint32_t count = 0;
    for (uint32_t i = 0; i < element->length; i++)
        count += count_resources(type_part(element, i), counts_first_only && type_is_block(element));
    return counts_first_only ? count : count * type_element_count(type);
}

/* An unsized array at the end counts as one element. */
static int64_t block_size(const Structure *block)
{
    assert(block->member_count > 0);

    const Member *last = &block->members[block->member_count - 1];
    Extent extent = layout_extent(last->type, layout_of(&last->qualifiers));
    uint64_t last_size = type_is_unsized(last->type) ? extent.stride : extent.size;
    return (int64_t)(last->offset + last_size);
}

static int64_t binding_of(const Symbol *variable)
{
    const LayoutItem *binding = layout_find(variable->qualifiers.layout, LAYOUT_BINDING);
    return binding ? (int64_t)binding->value : NO_PROPERTY;
}

static Resource describe_block(const ActiveResources *active, const Symbol *variable, uint32_t stages)
{
    const Type *block = type_without_arrays(variable->type);
    bool counts_first_only = variable->qualifiers.storage == STORAGE_BUFFER && active->style & LISTS_STRICT_ARRAYS;
    return (Resource){.offset = NO_PROPERTY,
                      .size = block_size(block->structure),
                      .binding = binding_of(variable),
                      .gl_type = NO_GL_TYPE,
                      .stages = stages,
                      .member_count = count_resources(block, counts_first_only)};
}

/* Adds a resource for the block, or for each element of an array of blocks. Returns the position of the first. */
static int64_t add_block(ActiveResources *active, const Symbol *variable, ResourceList list, uint32_t stages)
{
    MapValue *cached = map_slot(active->arena, &active->blocks, (uintptr_t)variable);
    if (cached->number)
        return (int64_t)cached->number - 1;

    Resource resource = describe_block(active, variable, stages);
    const Name *name = type_without_arrays(variable->type)->structure->name;
    uint32_t count = type_element_count(variable->type);
    int64_t first = 0;
    for (uint32_t i = 0; i < count; i++) {
        active->name.bytes.count = 0;
        text_format(&active->name, "%N", name);
        if (variable->type->kind == TYPE_ARRAY)
            text_format(&active->name, "[%u]", i);

        resource.index = active->lists[list].count;
        const Resource *listed = active_add(active, list, resource);
        if (i == 0)
            first = listed->index;
    }

    cached->number = (uint64_t)first + 1;
    return first;
}

/* Lists a block and the members that `path` picks. A block that is not `is_named` by code has no stages. Neither have
 * the members that are listed only because the style asks for all of them. */
static void list_block(ActiveResources *active, const Symbol *variable, AccessPath path, bool is_named)
{
    bool is_apart = active->style & LISTS_BUFFERS_APART && variable->qualifiers.storage == STORAGE_BUFFER;
    ResourceList block_list = is_apart ? LIST_BUFFER_BLOCKS : LIST_UNIFORM_BLOCKS;
    VariablePart members = whole_variable(active, variable, is_apart ? LIST_BUFFER_VARIABLES : LIST_UNIFORMS);

    uint32_t blocks_before = active->lists[block_list].count;
    members.resource.index = add_block(active, variable, block_list, is_named ? members.resource.stages : 0);
    bool is_new = active->lists[block_list].count > blocks_before;

    /* The elements of an array of blocks share their members. */
    while (members.type->kind == TYPE_ARRAY) {
        members.type = members.type->element;
        path = path_rest(path);
    }

    bool lists_all_members = active->style & LISTS_ALL_MEMBERS;
    if (lists_all_members && is_new) {
        VariablePart unnamed = members;
        unnamed.resource.stages = 0;
        list_under_own_name(active, variable, &unnamed);
    }
    if (is_named || !lists_all_members) {
        members.path = path;
        list_under_own_name(active, variable, &members);
    }
}

void active_list_declared_block(ActiveResources *active, const Symbol *variable)
{
    assert(is_block(variable));
    list_block(active, variable, (AccessPath){0}, false);
}

/* Other variables */

void active_list_uniform(ActiveResources *active, const Symbol *variable, AccessPath path)
{
    if (is_block(variable)) {
        list_block(active, variable, path, true);
        return;
    }

    VariablePart part = whole_variable(active, variable, LIST_UNIFORMS);
    part.path = path;
    part.resource.binding = binding_of(variable);
    part.resource.offset = NO_PROPERTY;
    part.resource.index = NO_PROPERTY;
    list_under_own_name(active, variable, &part);
}

void active_list_stage_variable(ActiveResources *active, const Symbol *variable)
{
    ResourceList list = variable->qualifiers.storage == STORAGE_IN ? LIST_INPUTS : LIST_OUTPUTS;
    VariablePart part = whole_variable(active, variable, list);
    const Type *element = type_without_arrays(variable->type);

    if (active->style & LISTS_STAGE_MEMBERS) {
        if (type_is_block(element))
            part.type = element;
        list_under_own_name(active, variable, &part);
        return;
    }

    /* Otherwise the variable is one resource, whatever its type. */
    assert(variable->name || type_is_block(element));
    active->name.bytes.count = 0;
    text_format(&active->name, "%N", variable->name ? variable->name : element->structure->name);

    part.resource.gl_type = active_gl_type(element);
    if (variable->type->kind == TYPE_ARRAY)
        part.resource.size = variable->type->length;
    active_add(active, list, part.resource);
}

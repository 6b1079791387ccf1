/* Taking a variable apart into resources. Each step into a member or an element adds to `active->name`. Where the
 * code's own path picks a member or an element, only that one is followed. */
#include "link/active/active.h"

#include <assert.h>

enum { OPAQUE_STRIDE = 4 }; /* what glslang gives for an array of samplers or images */

/* Offsets and strides */

/* Inputs and outputs have neither. */
static bool is_stage_variable(const VariablePart *part)
{
    return part->list == LIST_INPUTS || part->list == LIST_OUTPUTS;
}

static uint64_t layout_key(const Type *type, Layout layout)
{
    return (uint64_t)(uintptr_t)type * LAYOUT_VARIANTS + layout_number(layout);
}

static Extent extent_of(ActiveResources *active, const Type *type, Layout layout)
{
    MapValue *cached = map_slot(active->arena, &active->extents, layout_key(type, layout));
    if (!cached->pointer) {
        Extent extent = layout_extent(type, layout);
        cached->pointer = arena_copy(active->arena, &extent, sizeof extent);
    }
    return *(const Extent *)cached->pointer;
}

static uint64_t *place_members(Arena *arena, const Structure *structure, Layout layout)
{
    uint64_t *offsets = ARENA_ARRAY(arena, uint64_t, structure->member_count);
    uint64_t end = 0;
    for (uint32_t i = 0; i < structure->member_count; i++)
        offsets[i] = layout_place_member(structure->members[i].type, layout, &end);
    return offsets;
}

/* Returns where a member lies within a part that is a struct or a block. */
static uint64_t member_offset(ActiveResources *active, const VariablePart *part, uint32_t member)
{
    const Structure *structure = part->type->structure;
    if (structure->is_block)
        return structure->members[member].offset;

    MapValue *cached = map_slot(active->arena, &active->offsets, layout_key(part->type, part->layout));
    if (!cached->pointer)
        cached->pointer = place_members(active->arena, structure, part->layout);
    return ((const uint64_t *)cached->pointer)[member];
}

static uint64_t array_stride(ActiveResources *active, const VariablePart *array)
{
    assert(array->type->kind == TYPE_ARRAY);

    if (is_stage_variable(array))
        return 0;
    if (array->type->element->kind == TYPE_IMAGE)
        return OPAQUE_STRIDE;
    return extent_of(active, array->type, array->layout).stride;
}

/* Arrays */

/* Returns the constant that the code indexes this array with, or null. */
static const Expr *constant_subscript(const VariablePart *array)
{
    if (path_is_empty(array->path))
        return NULL;

    const Expr *access = *array->path.next;
    assert(access->kind == EXPR_INDEX);
    return expr_is_constant(access->operands[1]) ? access->operands[1] : NULL;
}

/* Lists a part that holds no aggregates. If it is an array, it is one resource, and only as long as the code uses. */
static void list_leaf(ActiveResources *active, const VariablePart *part)
{
    Resource resource = part->resource;
    resource.gl_type = active_gl_type(type_without_arrays(part->type));

    if (part->type->kind == TYPE_ARRAY) {
        const Expr *subscript = constant_subscript(part);
        resource.size = subscript ? (uint32_t)subscript->values[0].integer + 1 : part->type->length;
        resource.stride = array_stride(active, part);
        if (!resource.top_level_stride)
            resource.top_level_stride = resource.stride;
        if (active->style & LISTS_ARRAY_SUFFIXES)
            text_add(&active->name, "[0]");
    }
    active_add(active, part->list, resource);
}

typedef struct {
    uint32_t first, count;
    bool are_numbered; /* their names have a subscript */
} Elements;

/* Decides which elements of an array of aggregates to list. */
static Elements active_elements(const ActiveResources *active, const VariablePart *array)
{
    bool is_strict = active->style & LISTS_STRICT_ARRAYS;
    bool is_in_block = array->resource.offset != NO_PROPERTY;

    /* Unless it is strict, glslang leaves a subscript within a block out of both the name and the offset. */
    if (!is_strict && is_in_block && !path_is_empty(array->path))
        return (Elements){.count = 1, .are_numbered = false};

    /* OpenGL lists only the first element of a buffer block's top-level array. */
    if (is_strict && array->is_top_level_member)
        return (Elements){.count = 1, .are_numbered = true};

    const Expr *subscript = constant_subscript(array);
    if (subscript)
        return (Elements){.first = (uint32_t)subscript->values[0].integer, .count = 1, .are_numbered = true};
    return (Elements){.count = MAX(array->type->length, 1), .are_numbered = true};
}

static void list_elements(ActiveResources *active, const VariablePart *array)
{
    Elements elements = active_elements(active, array);
    uint64_t stride = array_stride(active, array);

    VariablePart element = *array;
    element.type = array->type->element;
    element.path = path_rest(array->path);
    element.is_top_level_member = false;
    if (!element.resource.top_level_stride)
        element.resource.top_level_stride = stride;

    uint32_t name_length = active->name.bytes.count;
    for (uint32_t i = elements.first; i < elements.first + elements.count; i++) {
        active->name.bytes.count = name_length;
        if (elements.are_numbered)
            text_format(&active->name, "[%u]", i);
        if (array->resource.offset != NO_PROPERTY)
            element.resource.offset = array->resource.offset + (int64_t)(i * stride);
        active_list_part(active, &element);
    }
}

/* Structs and blocks */

static void list_member(ActiveResources *active, const VariablePart *owner, uint32_t index)
{
    const Structure *structure = owner->type->structure;
    const Member *member = &structure->members[index];
    if (member->lifted)
        return;

    VariablePart part = *owner;
    part.type = member->type;
    part.path = path_rest(owner->path);
    part.is_top_level_member = structure->is_block && structure->qualifiers.storage == STORAGE_BUFFER;
    if (structure->is_block)
        part.layout = layout_of(&member->qualifiers);
    if (owner->resource.offset != NO_PROPERTY && !is_stage_variable(owner))
        part.resource.offset += (int64_t)member_offset(active, owner, index);

    text_format(&active->name, active->name.bytes.count ? ".%N" : "%N", member->name);
    active_list_part(active, &part);
}

static void list_members(ActiveResources *active, const VariablePart *owner)
{
    if (!path_is_empty(owner->path)) {
        const Expr *access = *owner->path.next;
        assert(access->kind == EXPR_MEMBER);
        list_member(active, owner, access->member);
        return;
    }

    uint32_t name_length = active->name.bytes.count;
    for (uint32_t i = 0; i < owner->type->structure->member_count; i++) {
        active->name.bytes.count = name_length;
        list_member(active, owner, i);
    }
}

/* Any part */

/* Records that code in this stage names the whole of an aggregate. Returns false if it has done so before, so that
 * listing the aggregate again would add nothing. */
static bool note_whole(ActiveResources *active, const VariablePart *part)
{
    const Name *name = active_count_name(active);
    MapValue *listed_type = map_slot(active->arena, &active->listed_wholes, map_pair(part->list, name->index));

    bool is_new = listed_type->number != (uintptr_t)part->type;
    listed_type->number = (uintptr_t)part->type;
    return is_new;
}

void active_list_part(ActiveResources *active, const VariablePart *part)
{
    bool is_struct = part->type->kind == TYPE_STRUCT;
    bool holds_aggregates = part->type->kind == TYPE_ARRAY && type_is_aggregate(part->type->element);
    if (!is_struct && !holds_aggregates) {
        list_leaf(active, part);
        return;
    }

    bool is_named_whole = path_is_empty(part->path) && part->resource.stages;
    if (is_named_whole && !note_whole(active, part))
        return;

    if (is_struct)
        list_members(active, part);
    else
        list_elements(active, part);
}

/* A stage's interface: its locations and transform feedback. */
#include "link/link.h"
#include "tree/layout.h"

enum { MOST_LOCATIONS = 4096, ALL_COMPONENTS = 0xF };

typedef struct Interface {
    Unit *unit;
    const LinkOptions *options;
    Diagnostics *diagnostics;
    Map components; /* those in use, by storage, index and location */
    uint32_t next_locations[STORAGE_COUNT];
} Interface;

static const Type *located_type(const Unit *unit, const Qualifiers *qualifiers, const Type *type)
{
    type = type->kind == TYPE_ARRAY && unit_is_arrayed(unit, qualifiers) ? type->element : type;
    return type->kind == TYPE_ARRAY && qualifiers->flags & QUALIFIER_PER_VIEW ? type->element : type;
}

static uint32_t uniform_location_count(const Type *type)
{
    const Type *element = type_without_arrays(type);
    uint32_t count = element->kind != TYPE_STRUCT;
    for (uint32_t i = 0; element->kind == TYPE_STRUCT && i < element->length; i++)
        count += uniform_location_count(element->structure->members[i].type);
    return count * type_element_count(type);
}

static uint32_t location_count(const Interface *interface, unsigned storage, const Type *type)
{
    const Language *language = interface->unit->language;
    if (!storage_is(storage, STORAGES_IN | STORAGES_OUT))
        return storage == STORAGE_UNIFORM ? uniform_location_count(type) : 1;
    return layout_location_count(type, storage != STORAGE_IN || language->stage != STAGE_VERTEX ||
                                           language_is_for(language, CLIENTS_VULKAN));
}

/* The components that the `index`th location of a variable takes. */
static unsigned component_mask(const Qualifiers *qualifiers, const Type *type, uint32_t index)
{
    type = type_without_arrays(type);
    if ((type->kind != TYPE_SCALAR && type->kind != TYPE_VECTOR) ||
        !storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        return ALL_COMPONENTS;
    unsigned count = type->rows * (scalars[type->scalar].width == 64 ? 2U : 1U);
    count = count <= 4 ? count : index % 2 ? count - 4 : 4;
    return ((1U << count) - 1) << layout_value_or(qualifiers->layout, LAYOUT_COMPONENT, 0);
}

static uint64_t location_key(const Qualifiers *qualifiers, uint32_t location)
{
    return map_pair(qualifiers->storage << 1 | layout_value_or(qualifiers->layout, LAYOUT_INDEX, 0), location);
}

static void claim_locations(Interface *interface, Location at, const Qualifiers *qualifiers, const Type *type)
{
    const Language *language = interface->unit->language;
    const LayoutItem *location = layout_find(qualifiers->layout, LAYOUT_LOCATION);
    bool may_alias = qualifiers->storage == STORAGE_IN && language->stage == STAGE_VERTEX && !language->is_es &&
                     language_is_for(language, CLIENTS_OPENGL);
    uint32_t count = location ? MIN(location_count(interface, qualifiers->storage, type), MOST_LOCATIONS) : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint64_t *used =
            &map_slot(interface->unit->arena, &interface->components, location_key(qualifiers, location->value + i))
                 ->number;
        unsigned mask = component_mask(qualifiers, type, i);
        if (*used & mask && !may_alias) {
            report_error(interface->diagnostics, at, "location %u is already used", location->value + i);
            return;
        }
        *used |= mask;
    }
}

static bool has_located_members(const Type *type)
{
    type = type_without_arrays(type);
    return type_is_block(type) && type->length &&
           layout_find(type->structure->members[0].qualifiers.layout, LAYOUT_LOCATION);
}

static void claim_explicit(Interface *interface, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *block = type_without_arrays(variable->type);
    claim_locations(interface, variable->at, qualifiers, located_type(interface->unit, qualifiers, variable->type));
    for (uint32_t i = 0; has_located_members(block) && i < block->length; i++) {
        const Member *member = &block->structure->members[i];
        bool is_per_view = member->qualifiers.flags & QUALIFIER_PER_VIEW && member->type->kind == TYPE_ARRAY;
        claim_locations(interface, member->at, &member->qualifiers, is_per_view ? member->type->element : member->type);
    }
}

static bool needs_location(const Unit *unit, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (variable->builtin || qualifiers->intrinsics || qualifiers->flags & QUALIFIER_PER_TASK ||
        layout_find(qualifiers->layout, LAYOUT_LOCATION) || has_located_members(variable->type))
        return false;
    if (qualifiers->storage == STORAGE_UNIFORM)
        return unit->language->client == CLIENTS_GL_SPIRV && !(variable->type->holds & HOLDS_OPAQUE) &&
               !type_is_block(type_without_arrays(variable->type));
    return storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT);
}

static void assign_location(Interface *interface, Symbol *variable)
{
    Qualifiers *qualifiers = &variable->qualifiers;
    uint32_t count =
        location_count(interface, qualifiers->storage, located_type(interface->unit, qualifiers, variable->type));
    uint32_t *next = &interface->next_locations[qualifiers->storage];
    for (uint32_t location = *next; location < *next + MIN(count, MOST_LOCATIONS); location++)
        if (map_get(&interface->components, location_key(qualifiers, location)).number)
            *next = location + 1;
    qualifiers->layout = layout_add(interface->unit->arena, qualifiers->layout, WORD_LOCATION, *next, variable->at);
    *next += count;
}

typedef struct {
    uint64_t end;
    uint32_t alignment;
} Feedback;

static void capture(Interface *interface, Feedback *buffer, const Qualifiers *qualifiers, const Type *type)
{
    const LayoutItem *offset = layout_find(qualifiers->layout, LAYOUT_XFB_OFFSET);
    if (!offset)
        return;
    Extent extent = layout_feedback_extent(type);
    if (offset->value % extent.alignment)
        report_error(interface->diagnostics, offset->at, "the xfb_offset of %T must be a multiple of %u", type,
                     extent.alignment);
    buffer->end = MAX(buffer->end, offset->value + extent.size);
    buffer->alignment = MAX(buffer->alignment, extent.alignment);
}

/* Each buffer's stride is the one declared, or else just enough. */
static void assign_strides(Interface *interface)
{
    Unit *unit = interface->unit;
    Feedback buffers[COUNT_OF(unit->feedback_strides)] = {0};
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        const Type *block = type_without_arrays(variable->type);
        const LayoutItem *stride = layout_find(variable->qualifiers.layout, LAYOUT_XFB_STRIDE);
        uint32_t buffer = layout_value_or(variable->qualifiers.layout, LAYOUT_XFB_BUFFER, 0),
                 *known = &unit->feedback_strides[buffer];
        capture(interface, &buffers[buffer], &variable->qualifiers, variable->type);
        for (uint32_t k = 0; type_is_block(block) && k < block->length; k++)
            capture(interface, &buffers[buffer], &block->structure->members[k].qualifiers,
                    block->structure->members[k].type);
        if (stride && *known && *known != stride->value)
            report_error(interface->diagnostics, stride->at, "buffer %u already has the stride %u", buffer, *known);
        *known = stride ? stride->value : *known;
    }
    for (uint32_t i = 0; i < COUNT_OF(buffers); i++) {
        if (!unit->feedback_strides[i])
            unit->feedback_strides[i] = (uint32_t)round_up(buffers[i].end, MAX(buffers[i].alignment, 1));
        else if (unit->feedback_strides[i] < buffers[i].end)
            report_error(interface->diagnostics, unit->end,
                         "the stride of transform feedback buffer %u is too small for its contents", i);
    }
}

static void require_explicit(const Interface *interface, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    bool is_found = layout_find(layout, LAYOUT_BINDING) ||
                    (interface->unit->language->client == CLIENTS_GL_SPIRV && layout_find(layout, LAYOUT_LOCATION));
    if (!interface->options->maps_locations && needs_location(interface->unit, variable))
        report_error(interface->diagnostics, variable->at,
                     "SPIR-V needs a location here: add layout(location = N), or compile with --aml");
    if (!interface->options->maps_bindings && link_is_descriptor(variable) && !is_found)
        report_error(interface->diagnostics, variable->at,
                     "SPIR-V needs a binding here: add layout(binding = N), or compile with --amb");
}

void link_check_interface(Unit *unit, const LinkOptions *options)
{
    Interface *interface = unit->interface = ARENA_NEW(unit->arena, Interface);
    *interface = (Interface){.unit = unit, .options = options, .diagnostics = unit->language->diagnostics};
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        claim_explicit(interface, unit->globals.items[i]);
        if (language_is_for(unit->language, CLIENTS_SPIRV))
            require_explicit(interface, unit->globals.items[i]);
    }
    if (unit->has_feedback)
        assign_strides(interface);
}

/* An OpenGL uniform may have a location from the options. */
static void place_uniform(Interface *interface, Symbol *variable)
{
    const Placement *placement = &interface->options->placement;
    Qualifiers *qualifiers = &variable->qualifiers;
    for (uint32_t i = placement->uniform_locations.count; i--;) {
        UniformLocation chosen = placement->uniform_locations.items[i];
        if (strcmp(chosen.name, variable->name->text) == 0) {
            qualifiers->layout =
                layout_add(interface->unit->arena, qualifiers->layout, WORD_LOCATION, chosen.location, variable->at);
            claim_locations(interface, variable->at, qualifiers, variable->type);
            return;
        }
    }
}

void link_map_interface(Unit *unit)
{
    unit->interface->next_locations[STORAGE_UNIFORM] = unit->interface->options->placement.first_uniform_location;
    for (uint32_t i = 0; i < unit->globals.count; i++)
        if (unit->globals.items[i]->qualifiers.storage == STORAGE_UNIFORM &&
            needs_location(unit, unit->globals.items[i]))
            place_uniform(unit->interface, unit->globals.items[i]);
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        Symbol *variable = unit->globals.items[i];
        if (needs_location(unit, variable))
            assign_location(unit->interface, variable);
    }
    link_map_bindings(unit, unit->interface->options);
}

/* The locations and bindings that a stage lacks: asking for them, or giving them out. */
#include "link/link.h"
#include "tree/locations.h"

typedef struct Interface {
    Unit *unit;
    const LinkOptions *options;
    Diagnostics *diagnostics;

    uint32_t next_locations[STORAGE_COUNT];
} Interface;

static bool needs_location(const Unit *unit, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (variable->builtin || qualifiers->intrinsics || layout_find(qualifiers->layout, LAYOUT_LOCATION) ||
        type_has_located_members(variable->type))
        return false;
    if (qualifiers->storage == STORAGE_UNIFORM)
        return unit->language->client == CLIENTS_GL_SPIRV && !(variable->type->holds & HOLDS_OPAQUE) &&
               !type_is_block(type_without_arrays(variable->type));
    return storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT);
}

static void assign_location(Interface *interface, Symbol *variable)
{
    Qualifiers *qualifiers = &variable->qualifiers;
    uint32_t count = variable_location_count(interface->unit, variable);
    uint32_t *next = &interface->next_locations[qualifiers->storage];
    for (uint32_t location = *next; location < *next + MIN(count, MOST_LOCATIONS); location++)
        if (map_get(&interface->unit->locations, location_key(qualifiers, location)).number)
            *next = location + 1;
    qualifiers->layout = layout_add(interface->unit->arena, qualifiers->layout, WORD_LOCATION, *next, variable->at);
    *next += count;
}

static void require_explicit(const Interface *interface, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    if (variable->is_faulty || layout_is_faulty(layout))
        return;
    bool is_found = layout_find(layout, LAYOUT_BINDING) ||
                    (interface->unit->language->client == CLIENTS_GL_SPIRV && layout_find(layout, LAYOUT_LOCATION));
    if (!interface->options->maps_locations && needs_location(interface->unit, variable) &&
        !(variable->qualifiers.flags & QUALIFIER_PER_TASK))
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
    for (uint32_t i = 0; language_is_for(unit->language, CLIENTS_SPIRV) && i < unit->globals.count; i++)
        require_explicit(interface, unit->globals.items[i]);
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
            for (uint32_t k = 0; k < MIN(variable_location_count(interface->unit, variable), MOST_LOCATIONS); k++)
                map_slot(interface->unit->arena, &interface->unit->locations,
                         location_key(qualifiers, chosen.location + k))
                    ->number = 1;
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
        if (unit->interface->options->maps_locations && needs_location(unit, variable))
            assign_location(unit->interface, variable);
    }
    link_map_bindings(unit, unit->interface->options);
}

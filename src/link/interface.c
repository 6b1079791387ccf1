/* The locations and bindings that a stage's variables lack. They are errors, unless the options have them given out.
 * Locations are given out here, and bindings in bindings.c. */
#include "link/internal.h"
#include "tree/locations.h"

/* Whether SPIR-V needs a location on this variable, and it has none. */
static bool lacks_location(const Unit *unit, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (variable->builtin || qualifiers->intrinsics)
        return false;
    if (layout_find(qualifiers->layout, LAYOUT_LOCATION) || type_has_located_members(variable->type))
        return false;
    if (qualifiers->storage != STORAGE_UNIFORM)
        return storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT);

    /* OpenGL finds a plain uniform by its location (GL_ARB_gl_spirv). */
    bool is_plain = !(variable->type->holds & HOLDS_OPAQUE) && !type_is_block(type_without_arrays(variable->type));
    return is_plain && unit->language->client == CLIENTS_GL_SPIRV;
}

/* A sampler, an image or a struct with one needs no location in OpenGL. As in glslang it is given one all the same, so
 * that the uniforms after it have glslang's locations. */
static bool is_unlocated_image(const Unit *unit, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (unit->language->client != CLIENTS_GL_SPIRV || qualifiers->storage != STORAGE_UNIFORM)
        return false;

    const Type *type = type_without_arrays(variable->type);
    bool holds_image = type->holds & HOLDS_OPAQUE && !(type->holds & HOLDS_COUNTER) && !type_is_block(type);
    return holds_image && !layout_find(qualifiers->layout, LAYOUT_LOCATION);
}

/* Whether the variable may be given a location, by name or as the next that is free. */
static bool takes_location(const Unit *unit, const LinkOptions *options, const Symbol *variable)
{
    return lacks_location(unit, variable) || (options->maps_locations && is_unlocated_image(unit, variable));
}

/* Reporting */

/* OpenGL can find a resource by its location instead. */
static bool lacks_binding(const Unit *unit, const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    if (!link_is_descriptor(variable) || layout_find(layout, LAYOUT_BINDING))
        return false;
    return unit->language->client != CLIENTS_GL_SPIRV || !layout_find(layout, LAYOUT_LOCATION);
}

static void check_variable(const Unit *unit, const LinkOptions *options, const Symbol *variable)
{
    if (variable->is_faulty || layout_is_faulty(variable->qualifiers.layout))
        return;

    Diagnostics *diagnostics = unit->language->diagnostics;
    bool may_omit_location = options->maps_locations || variable->qualifiers.flags & QUALIFIER_PER_TASK;
    if (!may_omit_location && lacks_location(unit, variable))
        report_error(diagnostics, variable->at,
                     "SPIR-V needs a location here: add layout(location = N), or compile with --aml");

    bool will_have_location = options->maps_locations && is_unlocated_image(unit, variable);
    if (!options->maps_bindings && !will_have_location && lacks_binding(unit, variable))
        report_error(diagnostics, variable->at,
                     "SPIR-V needs a binding here: add layout(binding = N), or compile with --amb");
}

void link_check_interface(Unit *unit, const LinkOptions *options)
{
    if (!language_is_for(unit->language, CLIENTS_SPIRV))
        return;

    for (uint32_t i = 0; i < unit->globals.count; i++)
        check_variable(unit, options, unit->globals.items[i]);
}

/* Giving out locations */

/* Those that name both a set and a binding come first, then those with a binding, and then those with a set. */
Symbols link_globals_by_priority(const Unit *unit)
{
    enum { HAS_SET = 1, HAS_BINDING = 2 };

    Symbols sorted = {0};
    VECTOR_RESERVE(unit->arena, sorted, unit->globals.count);
    for (int priority = HAS_BINDING + HAS_SET; priority >= 0; priority--) {
        for (uint32_t i = 0; i < unit->globals.count; i++) {
            const LayoutItem *layout = unit->globals.items[i]->qualifiers.layout;
            int of_binding = layout_find(layout, LAYOUT_BINDING) ? HAS_BINDING : 0;
            int of_set = layout_find(layout, LAYOUT_SET) ? HAS_SET : 0;
            if (of_binding + of_set == priority)
                VECTOR_PUSH(unit->arena, sorted, unit->globals.items[i]);
        }
    }
    return sorted;
}

static void set_location(Unit *unit, Symbol *variable, uint32_t location)
{
    Qualifiers *qualifiers = &variable->qualifiers;
    qualifiers->layout = layout_add(unit->arena, qualifiers->layout, KNOWN_LOCATION, location, variable->at);
}

/* Returns the last option that names this uniform, or null. */
static const UniformLocation *find_chosen_location(const Placement *placement, const Symbol *uniform)
{
    for (uint32_t i = placement->uniform_locations.count; i-- > 0;)
        if (strcmp(placement->uniform_locations.items[i].name, uniform->name->text) == 0)
            return &placement->uniform_locations.items[i];
    return NULL;
}

static void apply_chosen_location(Unit *unit, const Placement *placement, Symbol *uniform)
{
    const UniformLocation *chosen = find_chosen_location(placement, uniform);
    if (!chosen)
        return;

    set_location(unit, uniform, chosen->location);

    uint32_t count = variable_location_count(unit, uniform);
    for (uint32_t i = 0; i < MIN(count, MOST_LOCATIONS); i++)
        map_slot(unit->arena, &unit->locations, location_key(&uniform->qualifiers, chosen->location + i))->number = 1;
}

/* Gives the variable the first run of free locations from `next` on, and returns the location after that run. */
static uint32_t assign_free_location(Unit *unit, Symbol *variable, uint32_t next)
{
    uint32_t count = variable_location_count(unit, variable);

    uint32_t first = next;
    for (uint32_t location = first; location < first + MIN(count, MOST_LOCATIONS); location++)
        if (map_get(&unit->locations, location_key(&variable->qualifiers, location)).number)
            first = location + 1;

    set_location(unit, variable, first);
    return first + count;
}

void link_map_locations(Unit *unit, const LinkOptions *options)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        Symbol *variable = unit->globals.items[i];
        if (variable->qualifiers.storage == STORAGE_UNIFORM && takes_location(unit, options, variable))
            apply_chosen_location(unit, &options->placement, variable);
    }
    if (!options->maps_locations)
        return;

    uint32_t next[STORAGE_COUNT] = {[STORAGE_UNIFORM] = options->placement.first_uniform_location};
    Symbols globals = link_globals_by_priority(unit);
    for (uint32_t i = 0; i < globals.count; i++) {
        Symbol *variable = globals.items[i];
        unsigned storage = variable->qualifiers.storage;
        if (takes_location(unit, options, variable))
            next[storage] = assign_free_location(unit, variable, next[storage]);
    }
}

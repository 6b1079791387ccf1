/* Descriptor sets and bindings. Those that the shader writes are shifted as the options ask. Those that it leaves out
 * are then given the lowest numbers that are free.
 *
 * No two resources in one binding space are given the same number. A space is a descriptor set, or one kind of resource
 * in a set if the options count the kinds apart. */
#include "link/internal.h"

enum { MOST_BINDINGS = 4096 }; /* that one array is taken to need */

typedef struct {
    Unit *unit;
    const Placement *placement;
    bool maps_bindings;
    const bool *is_active; /* by a global's index; null unless bindings are given out */
    Map taken;             /* not 0 for the bindings that are, by space and binding */
    Map lowest_free;       /* by space and shift: every binding from the shift up to this one is taken */
} Bindings;

bool link_is_descriptor(const Symbol *variable)
{
    if (!storage_is(variable->qualifiers.storage, STORAGES_UNIFORM | STORAGES_BUFFER))
        return false;

    const LayoutItem *layout = variable->qualifiers.layout;
    if (layout_find(layout, LAYOUT_PUSH_CONSTANT) || layout_find(layout, LAYOUT_SHADER_RECORD) ||
        symbol_is_in_heap(variable))
        return false;

    const Type *type = type_without_arrays(variable->type);
    return type_is_block(type) || type->holds & HOLDS_OPAQUE || type->intrinsic;
}

static BindingKind kind_of_image(const Type *image)
{
    if (image->traits & IMAGE_COMBINED)
        return BINDING_COMBINED;
    return image->traits & (IMAGE_TEXTURE | IMAGE_SUBPASS) ? BINDING_TEXTURE : BINDING_IMAGE;
}

static BindingKind kind_of(const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    if (type_is_block(type))
        return variable->qualifiers.storage == STORAGE_BUFFER ? BINDING_STORAGE_BUFFER : BINDING_UNIFORM_BUFFER;
    if (type->kind == TYPE_IMAGE)
        return kind_of_image(type);
    if (type_is_sampler(type))
        return BINDING_SAMPLER;
    return type_is_opaque_of(type, OPAQUE_ACCELERATION) ? BINDING_ACCELERATION : BINDING_OTHER;
}

/* A shift for the variable's own set overrides one for any set. Otherwise the last one counts. */
static uint32_t shift_of(const Placement *placement, const Symbol *variable)
{
    uint32_t set = layout_value_or(variable->qualifiers.layout, LAYOUT_SET, 0);
    const BindingShift *for_own_set = NULL;
    const BindingShift *for_any_set = NULL;
    for (uint32_t i = 0; i < placement->shifts.count; i++) {
        const BindingShift *shift = &placement->shifts.items[i];
        if (shift->kind != kind_of(variable))
            continue;

        if (shift->set == set)
            for_own_set = shift;
        else if (shift->set == ANY_SET)
            for_any_set = shift;
    }

    if (for_own_set)
        return for_own_set->amount;
    return for_any_set ? for_any_set->amount : 0;
}

static uint32_t space_of(const Placement *placement, const Symbol *variable)
{
    uint32_t set = layout_value_or(variable->qualifiers.layout, LAYOUT_SET, placement->default_set);
    uint32_t kind = placement->counts_kinds_apart ? kind_of(variable) : 0;
    return set * BINDING_KIND_COUNT + kind;
}

/* In OpenGL each element of an array has a binding of its own. */
static uint32_t binding_count(const Unit *unit, const Symbol *variable)
{
    if (language_is_for(unit->language, CLIENTS_VULKAN))
        return 1;
    return MIN(type_element_count(variable->type), MOST_BINDINGS);
}

static bool is_taken(const Bindings *bindings, uint32_t space, uint32_t binding)
{
    return map_get(&bindings->taken, map_pair(space, binding)).number != 0;
}

static void take(Bindings *bindings, const Symbol *variable, uint32_t first)
{
    uint32_t space = space_of(bindings->placement, variable);
    uint32_t count = binding_count(bindings->unit, variable);
    for (uint32_t i = 0; i < count; i++)
        map_slot(bindings->unit->arena, &bindings->taken, map_pair(space, first + i))->number = 1;
}

/* The answer is remembered, so that giving out many bindings does not pass over the same taken ones each time. */
static uint32_t find_lowest_free(Bindings *bindings, uint32_t space, uint32_t shift)
{
    MapValue *lowest = map_slot(bindings->unit->arena, &bindings->lowest_free, map_pair(space, shift));
    lowest->number = MAX(lowest->number, shift);
    while (is_taken(bindings, space, (uint32_t)lowest->number))
        lowest->number++;
    return (uint32_t)lowest->number;
}

/* Takes the lowest run of free bindings that is long enough, from the variable's shift on, and returns its first. */
static uint32_t take_free(Bindings *bindings, const Symbol *variable)
{
    uint32_t space = space_of(bindings->placement, variable);
    uint32_t count = binding_count(bindings->unit, variable);

    uint32_t first = find_lowest_free(bindings, space, shift_of(bindings->placement, variable));
    for (uint32_t binding = first; binding < first + count; binding++)
        if (is_taken(bindings, space, binding))
            first = binding + 1;

    take(bindings, variable, first);
    return first;
}

static void add_layout(const Unit *unit, Symbol *variable, KnownId qualifier, uint32_t value)
{
    variable->qualifiers.layout = layout_add(unit->arena, variable->qualifiers.layout, qualifier, value, variable->at);
}

static void shift_written_binding(Bindings *bindings, Symbol *variable)
{
    const LayoutItem *written = layout_find(variable->qualifiers.layout, LAYOUT_BINDING);
    if (!written)
        return;

    uint32_t shift = shift_of(bindings->placement, variable);
    if (shift)
        add_layout(bindings->unit, variable, KNOWN_BINDING, written->value + shift);
    if (bindings->maps_bindings)
        take(bindings, variable, written->value + shift);
}

static void add_missing_layouts(Bindings *bindings, Symbol *variable)
{
    /* OpenGL finds a struct's samplers by its location. */
    const Type *element = type_without_arrays(variable->type);
    bool is_plain_struct = element->kind == TYPE_STRUCT && !type_is_block(element);
    bool has_binding = layout_find(variable->qualifiers.layout, LAYOUT_BINDING) != NULL;
    if (is_plain_struct && !has_binding && !bindings->maps_bindings)
        return;

    if (!has_binding) {
        /* As in glslang, a resource that no code uses has binding 0, and takes none from the others. */
        bool needs_own = bindings->maps_bindings && bindings->is_active[variable->index];
        uint32_t binding = needs_own ? take_free(bindings, variable) : 0;
        add_layout(bindings->unit, variable, KNOWN_BINDING, binding);
    }

    if (!layout_find(variable->qualifiers.layout, LAYOUT_SET))
        add_layout(bindings->unit, variable, KNOWN_SET, bindings->placement->default_set);
}

/* As in glslang, a block of counters is then given a binding like any other, and does not keep its counters'. */
static void forget_counter_bindings(const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        Symbol *block = unit->globals.items[i];
        if (type_is_gathered_block(block->type) && block->type->holds & HOLDS_COUNTER)
            block->qualifiers.layout = layout_remove(unit->arena, block->qualifiers.layout, LAYOUT_BINDING);
    }
}

void link_map_bindings(Unit *unit, const LinkOptions *options)
{
    Bindings bindings = {.unit = unit, .placement = &options->placement, .maps_bindings = options->maps_bindings};
    Symbols globals = unit->globals;
    if (options->maps_bindings) {
        forget_counter_bindings(unit);
        bindings.is_active = link_find_active_globals(unit);
        globals = link_globals_by_priority(unit);
    }

    for (uint32_t i = 0; i < globals.count; i++)
        if (link_is_descriptor(globals.items[i]))
            shift_written_binding(&bindings, globals.items[i]);

    for (uint32_t i = 0; i < globals.count; i++)
        if (link_is_descriptor(globals.items[i]))
            add_missing_layouts(&bindings, globals.items[i]);
}

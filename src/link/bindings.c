/* Descriptor sets and bindings: those written are shifted, and those missing are given out around them. */
#include "link/link.h"

enum { MOST_BINDINGS = 4096 }; /* of one array */

typedef struct {
    Unit *unit;
    const Placement *placement;
    Map taken; /* by space and binding */
    Map next;  /* by space and shift: all from the shift up to this are taken */
} Bindings;

bool link_is_descriptor(const Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    const Type *type = type_without_arrays(variable->type);
    return storage_is(variable->qualifiers.storage, STORAGES_UNIFORM | STORAGES_BUFFER) &&
           (type_is_block(type) || type->holds & HOLDS_OPAQUE || type->intrinsic) &&
           !layout_find(layout, LAYOUT_PUSH_CONSTANT) && !layout_find(layout, LAYOUT_SHADER_RECORD);
}

static BindingKind kind_of(const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    if (type_is_block(type))
        return variable->qualifiers.storage == STORAGE_BUFFER ? BINDING_STORAGE_BUFFER : BINDING_UNIFORM_BUFFER;
    if (type->kind == TYPE_IMAGE)
        return type->traits & IMAGE_COMBINED                    ? BINDING_COMBINED
               : type->traits & (IMAGE_TEXTURE | IMAGE_SUBPASS) ? BINDING_TEXTURE
                                                                : BINDING_IMAGE;
    return type_is_opaque_of(type, OPAQUE_SAMPLER)        ? BINDING_SAMPLER
           : type_is_opaque_of(type, OPAQUE_ACCELERATION) ? BINDING_ACCELERATION
                                                          : BINDING_OTHER;
}

static uint32_t shift_of(const Placement *placement, const Symbol *variable)
{
    uint32_t set = layout_value_or(variable->qualifiers.layout, LAYOUT_SET, 0);
    const BindingShift *best = NULL;
    for (uint32_t i = 0; i < placement->shifts.count; i++) {
        const BindingShift *shift = &placement->shifts.items[i];
        if (shift->kind == kind_of(variable) &&
            (shift->set == set || (shift->set == ANY_SET && (!best || best->set == ANY_SET))))
            best = shift;
    }
    return best ? best->amount : 0;
}

/* Bindings in one space may not be given out twice. */
static uint32_t space_of(const Placement *placement, const Symbol *variable)
{
    return layout_value_or(variable->qualifiers.layout, LAYOUT_SET, placement->default_set) * BINDING_KIND_COUNT +
           (placement->counts_kinds_apart ? kind_of(variable) : 0);
}

/* In OpenGL each element of an array has a binding of its own. */
static uint32_t count_of(const Unit *unit, const Symbol *variable)
{
    return language_is_for(unit->language, CLIENTS_VULKAN) ? 1 : MIN(type_element_count(variable->type), MOST_BINDINGS);
}

static void take(Bindings *bindings, const Symbol *variable, uint32_t first)
{
    uint32_t space = space_of(bindings->placement, variable);
    for (uint32_t i = count_of(bindings->unit, variable); i--;)
        map_slot(bindings->unit->arena, &bindings->taken, map_pair(space, first + i))->number = 1;
}

static uint32_t take_free(Bindings *bindings, const Symbol *variable)
{
    uint32_t space = space_of(bindings->placement, variable), shift = shift_of(bindings->placement, variable);
    uint64_t *next = &map_slot(bindings->unit->arena, &bindings->next, map_pair(space, shift))->number;
    *next = MAX(*next, shift);
    while (map_get(&bindings->taken, map_pair(space, (uint32_t)*next)).number)
        ++*next;
    uint32_t first = (uint32_t)*next, count = count_of(bindings->unit, variable);
    for (uint32_t binding = first; binding < first + count; binding++)
        if (map_get(&bindings->taken, map_pair(space, binding)).number)
            first = binding + 1;
    take(bindings, variable, first);
    return first;
}

static void add_layout(const Unit *unit, Symbol *variable, WordId word, uint32_t value)
{
    variable->qualifiers.layout = layout_add(unit->arena, variable->qualifiers.layout, word, value, variable->at);
}

static void shift_written(Bindings *bindings, Symbol *variable, bool is_mapping)
{
    const LayoutItem *binding = layout_find(variable->qualifiers.layout, LAYOUT_BINDING);
    if (!binding)
        return;
    uint32_t shift = shift_of(bindings->placement, variable);
    if (shift)
        add_layout(bindings->unit, variable, WORD_BINDING, binding->value + shift);
    if (is_mapping)
        take(bindings, variable, binding->value + shift);
}

/* As in glslang, a resource that no code uses takes no binding from the others. */
static void complete(Bindings *bindings, Symbol *variable, bool is_mapping)
{
    const Unit *unit = bindings->unit;
    if (!layout_find(variable->qualifiers.layout, LAYOUT_BINDING))
        add_layout(unit, variable, WORD_BINDING, is_mapping && variable->is_live ? take_free(bindings, variable) : 0);
    if (!layout_find(variable->qualifiers.layout, LAYOUT_SET))
        add_layout(unit, variable, WORD_SET, bindings->placement->default_set);
}

void link_map_bindings(Unit *unit, const LinkOptions *options)
{
    Bindings bindings = {.unit = unit, .placement = &options->placement};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        if (link_is_descriptor(unit->globals.items[i]))
            shift_written(&bindings, unit->globals.items[i], options->maps_bindings);
    for (uint32_t i = 0; i < unit->globals.count; i++)
        if (link_is_descriptor(unit->globals.items[i]))
            complete(&bindings, unit->globals.items[i], options->maps_bindings);
}

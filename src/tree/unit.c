/* Questions about a whole shader that the checker, the linker and lowering all ask. */
#include "tree/unit.h"

bool unit_is_arrayed(const Unit *unit, const Qualifiers *qualifiers)
{
    if (qualifiers->flags & (QUALIFIER_PATCH | QUALIFIER_PER_TASK))
        return false;
    if (qualifiers->storage == STORAGE_OUT)
        return language_is_in(unit->language, STAGES_CONTROL | STAGES_MESH);
    if (qualifiers->storage != STORAGE_IN)
        return false;

    bool is_per_vertex = qualifiers->flags & (QUALIFIER_PER_VERTEX | QUALIFIER_PER_VERTEX_NV);
    return is_per_vertex || language_is_in(unit->language, STAGES_TESSELLATION | STAGES_GEOMETRY);
}

bool unit_needs_array(const Unit *unit, const Qualifiers *qualifiers)
{
    return unit_is_arrayed(unit, qualifiers) && !layout_find(qualifiers->layout, LAYOUT_PASSTHROUGH);
}

bool unit_has_derivatives(const Unit *unit)
{
    return unit->language->stage == STAGE_FRAGMENT || layout_find(unit->inputs, LAYOUT_DERIVATIVES);
}

static unsigned outgoing_storage(unsigned storage)
{
    if (storage == STORAGE_PAYLOAD_IN)
        return STORAGE_PAYLOAD;
    return storage == STORAGE_CALLABLE_IN ? STORAGE_CALLABLE : storage;
}

const Symbol *unit_find_located(const Unit *unit, unsigned storage, uint64_t location)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        if (outgoing_storage(variable->qualifiers.storage) != storage)
            continue;
        if (layout_value_or(variable->qualifiers.layout, LAYOUT_LOCATION, UINT32_MAX) == location)
            return variable;
    }
    return NULL;
}

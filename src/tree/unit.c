#include "tree/unit.h"

bool unit_is_arrayed(const Unit *unit, const Qualifiers *qualifiers)
{
    if (qualifiers->flags & (QUALIFIER_PATCH | QUALIFIER_PER_TASK))
        return false;
    if (qualifiers->storage == STORAGE_OUT)
        return language_is_in(unit->language, STAGES_CONTROL | STAGES_MESH);
    return qualifiers->storage == STORAGE_IN &&
           (language_is_in(unit->language, STAGES_TESSELLATION | STAGES_GEOMETRY) ||
            qualifiers->flags & (QUALIFIER_PER_VERTEX | QUALIFIER_PER_VERTEX_NV));
}

#include "tree/locations.h"

#include "tree/layout.h"

static uint32_t uniform_location_count(const Type *type)
{
    const Type *element = type_without_arrays(type);
    uint32_t count = element->kind != TYPE_STRUCT;
    for (uint32_t i = 0; element->kind == TYPE_STRUCT && i < element->length; i++)
        count += uniform_location_count(element->structure->members[i].type);
    return count * type_element_count(type);
}

static const Type *without_views(const Qualifiers *qualifiers, const Type *type)
{
    return type->kind == TYPE_ARRAY && qualifiers->flags & QUALIFIER_PER_VIEW ? type->element : type;
}

uint32_t variable_location_count(const Unit *unit, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *type = variable->type;
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT | STORAGES_TILE_IMAGE))
        return qualifiers->storage == STORAGE_UNIFORM ? uniform_location_count(type) : 1;
    bool is_gl_attribute = qualifiers->storage == STORAGE_IN && unit->language->stage == STAGE_VERTEX &&
                           language_is_for(unit->language, CLIENTS_OPENGL);
    type = type->kind == TYPE_ARRAY && unit_is_arrayed(unit, qualifiers) ? type->element : type;
    return layout_location_count(without_views(qualifiers, type), !is_gl_attribute);
}

uint32_t member_location_count(const Member *member)
{
    return layout_location_count(without_views(&member->qualifiers, member->type), true);
}

bool type_has_located_members(const Type *type)
{
    type = type_without_arrays(type);
    return type_is_block(type) && type->length &&
           layout_find(type->structure->members[0].qualifiers.layout, LAYOUT_LOCATION);
}

uint64_t location_key(const Qualifiers *qualifiers, uint32_t location)
{
    return map_pair(qualifiers->storage << 1 | layout_value_or(qualifiers->layout, LAYOUT_INDEX, 0), location);
}

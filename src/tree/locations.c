/* Counting the locations of variables. tree/layout.c counts those of the types of inputs and outputs. */
#include "tree/locations.h"

#include "tree/layout.h"

/* An OpenGL uniform takes a location for each scalar, vector or matrix in it (GLSL 4.4.3). */
static uint32_t uniform_location_count(const Type *type)
{
    const Type *element = type_without_arrays(type);
    if (element->kind != TYPE_STRUCT)
        return type_element_count(type);

    uint32_t count = 0;
    for (uint32_t i = 0; i < element->length; i++)
        count += uniform_location_count(type_part(element, i));
    return count * type_element_count(type);
}

/* Returns the type of what one view sees of a variable or member. */
static const Type *without_views(const Qualifiers *qualifiers, const Type *type)
{
    bool is_per_view = type->kind == TYPE_ARRAY && qualifiers->flags & QUALIFIER_PER_VIEW;
    return is_per_view ? type->element : type;
}

uint32_t variable_location_count(const Unit *unit, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *type = variable->type;
    if (qualifiers->storage == STORAGE_UNIFORM)
        return uniform_location_count(type);
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT | STORAGES_TILE_IMAGE))
        return 1;

    if (type->kind == TYPE_ARRAY && unit_is_arrayed(unit, qualifiers))
        type = type->element;

    bool is_vertex_input = qualifiers->storage == STORAGE_IN && unit->language->stage == STAGE_VERTEX;
    bool is_gl_attribute = is_vertex_input && language_is_for(unit->language, CLIENTS_OPENGL);
    return layout_location_count(without_views(qualifiers, type), !is_gl_attribute);
}

uint32_t member_location_count(const Member *member)
{
    return layout_location_count(without_views(&member->qualifiers, member->type), true);
}

bool type_has_located_members(const Type *type)
{
    const Type *block = type_without_arrays(type);
    if (!type_is_block(block) || block->length == 0)
        return false;

    /* If any member has a location, the checker gives one to all. */
    return layout_find(block->structure->members[0].qualifiers.layout, LAYOUT_LOCATION) != NULL;
}

uint64_t location_key(const Qualifiers *qualifiers, uint32_t location)
{
    enum { STORAGE_SHIFT = 1, SPELLED_CLASS_SHIFT = 8 };
    uint32_t blend_index = layout_value_or(qualifiers->layout, LAYOUT_INDEX, 0);
    const Intrinsic *spelled = intrinsic_find(qualifiers->intrinsics, KNOWN_SPIRV_STORAGE_CLASS);
    uint32_t spelled_class = spelled ? spelled->id : 0;
    return map_pair(spelled_class << SPELLED_CLASS_SHIFT | qualifiers->storage << STORAGE_SHIFT | blend_index,
                    location);
}

/* Claiming locations and their components (GLSL 4.4.1), so that two globals which overlap are reported. */
#include "tree/locations.h"

#include "check/interface/internal.h"

/* The unit's `locations` holds a number for each location that is taken. From its lowest bit, the fields are a mask of
 * the components taken; and the scalar kind, the width and the interpolation flags, which all that share the location
 * must agree on. */
enum {
    COMPONENTS_MASK = 0xF,
    KIND_SHIFT = 4,
    KIND_MASK = 0xF << KIND_SHIFT,
    WIDTH_SHIFT = 8,
    FLAGS_SHIFT = 16,
};

/* The components that a variable takes in the location that is `index` after its first. */
static unsigned component_mask(const Qualifiers *qualifiers, const Type *type, uint32_t index)
{
    const Type *element = type_without_arrays(type);
    bool is_scalar_or_vector = element->kind == TYPE_SCALAR || element->kind == TYPE_VECTOR;
    if (!is_scalar_or_vector || !storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        return COMPONENTS_MASK;

    /* A dvec3 or dvec4 fills one location, and goes on into the next. */
    unsigned count = element->rows * components_per_scalar(element);
    if (count > LOCATION_COMPONENTS)
        count = index % 2 == 0 ? LOCATION_COMPONENTS : count - LOCATION_COMPONENTS;

    unsigned first = layout_value_or(qualifiers->layout, LAYOUT_COMPONENT, 0);
    return (((1U << count) - 1) << first) & COMPONENTS_MASK;
}

/* The fields that variables which share a location must agree on. Signedness does not count, nor does `smooth`, which
 * is the default. */
static uint64_t sharing_fields(const Qualifiers *qualifiers, const Type *type)
{
    const Scalar *scalar = &scalars[type_without_arrays(type)->scalar];
    uint64_t kind = scalar->kind == KIND_UINT ? KIND_INT : scalar->kind;
    uint64_t width = scalar->width;
    uint64_t flags = qualifiers->flags & (QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY) & ~QUALIFIER_SMOOTH;
    return flags << FLAGS_SHIFT | width << WIDTH_SHIFT | kind << KIND_SHIFT;
}

/* A tile image reads the fragment output that has its location (GL_EXT_shader_tile_image). */
static bool check_tile_image(Checker *c, Location at, unsigned storage, uint32_t location, uint64_t fields)
{
    if (!check_is_in(c, STAGES_FRAGMENT) || !storage_is(storage, STORAGES_OUT | STORAGES_TILE_IMAGE))
        return true;

    Qualifiers partner = {.storage = storage == STORAGE_OUT ? STORAGE_TILE_IMAGE : STORAGE_OUT};
    uint64_t taken = map_get(&c->unit->locations, location_key(&partner, location)).number;
    if (taken && (taken & KIND_MASK) != (fields & KIND_MASK))
        return check_fail(c, at, "the output and the tile image at location %u must have the same kind of components",
                          location);
    return true;
}

static bool check_sharing(Checker *c, Location at, uint32_t location, uint64_t taken, uint64_t wanted)
{
    if (taken & wanted & COMPONENTS_MASK)
        return check_fail(c, at, "location %u is already used", location);
    if ((taken ^ wanted) & ~(uint64_t)COMPONENTS_MASK)
        return check_fail(c, at,
                          "variables that share location %u must have the same kind of components and interpolation",
                          location);
    return true;
}

/* Desktop OpenGL lets a vertex shader's inputs overlap. */
static bool may_alias(const Checker *c, unsigned storage)
{
    return storage == STORAGE_IN && check_is_in(c, STAGES_VERTEX) && check_has(c, FEATURE_ATTRIBUTE_ALIASING);
}

/* Claims `count` locations from `first`, and stops at the first conflict. */
static void claim_range(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, uint32_t first,
                        uint32_t count)
{
    bool is_exclusive = !may_alias(c, qualifiers->storage);
    uint64_t fields = sharing_fields(qualifiers, type);

    for (uint32_t i = 0; i < MIN(count, MOST_LOCATIONS); i++) {
        uint32_t location = first + i;
        if (!check_tile_image(c, at, qualifiers->storage, location, fields))
            return;

        uint64_t *taken = &map_slot(c->arena, &c->unit->locations, location_key(qualifiers, location))->number;
        uint64_t wanted = fields | component_mask(qualifiers, type, i);
        if (*taken && is_exclusive && !check_sharing(c, at, location, *taken, wanted))
            return;
        *taken |= wanted;
    }
}

static void claim_member_locations(Checker *c, const Member *member)
{
    const LayoutItem *first = layout_find(member->qualifiers.layout, LAYOUT_LOCATION);
    if (first)
        claim_range(c, member->at, &member->qualifiers, member->type, first->value, member_location_count(member));
}

void claim_locations(Checker *c, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const LayoutItem *first = layout_find(qualifiers->layout, LAYOUT_LOCATION);
    if (first) {
        uint32_t count = variable_location_count(c->unit, variable);
        claim_range(c, variable->at, qualifiers, variable->type, first->value, count);
    }

    const Type *element = type_without_arrays(variable->type);
    if (type_is_block(element) && storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        for (uint32_t i = 0; i < element->length; i++)
            claim_member_locations(c, &element->structure->members[i]);
}

void claim_locations_again(Checker *c)
{
    c->unit->locations = (Map){0};
    for (uint32_t i = 0; i < c->unit->globals.count; i++)
        claim_locations(c, c->unit->globals.items[i]);
}

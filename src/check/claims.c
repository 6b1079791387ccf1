/* What a global takes for itself, and no other may take: locations (GLSL 4.4.1), bytes of a transform feedback buffer
 * (4.4.2), and the offsets of atomic counters (4.4.6). */
#include "check/declarations.h"
#include "tree/layout.h"
#include "tree/locations.h"

enum { ALL_COMPONENTS = 0xF, COUNTER_SIZE = 4 };

/* The components that the `index`th location of a variable takes. */
static unsigned component_mask(const Qualifiers *qualifiers, const Type *type, uint32_t index)
{
    type = type_without_arrays(type);
    if ((type->kind != TYPE_SCALAR && type->kind != TYPE_VECTOR) ||
        !storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        return ALL_COMPONENTS;
    unsigned count = type->rows * (scalars[type->scalar].width == 64 ? 2U : 1U);
    count = count <= 4 ? count : index % 2 ? count - 4 : 4;
    return ((1U << count) - 1) << layout_value_or(qualifiers->layout, LAYOUT_COMPONENT, 0) & ALL_COMPONENTS;
}

/* What variables that share a location must agree on, above the bits of the components. */
static uint64_t sharing_kind(const Qualifiers *qualifiers, const Type *type)
{
    const Scalar *scalar = &scalars[type_without_arrays(type)->scalar];
    uint64_t flags = QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY;
    return (qualifiers->flags & flags & ~QUALIFIER_SMOOTH) << 16 | (unsigned)scalar->width << 8 |
           (unsigned)(scalar->kind == KIND_UINT ? KIND_INT : scalar->kind) << 4;
}

/* A tile image reads the output at its location. */
static bool check_tile_image(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, uint32_t location)
{
    if (!check_is_in(c, STAGES_FRAGMENT) || !storage_is(qualifiers->storage, STORAGES_OUT | STORAGES_TILE_IMAGE))
        return true;
    Qualifiers other = {.storage = qualifiers->storage == STORAGE_OUT ? STORAGE_TILE_IMAGE : STORAGE_OUT};
    uint64_t used = map_get(&c->unit->locations, location_key(&other, location)).number;
    return check_that(c, !used || (used & 0xF0) == (sharing_kind(qualifiers, type) & 0xF0), at,
                      "the output and the tile image at location %u must have the same kind of components", location);
}

static void claim_locations(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, uint32_t count)
{
    const LayoutItem *first = layout_find(qualifiers->layout, LAYOUT_LOCATION);
    bool may_alias = qualifiers->storage == STORAGE_IN && check_is_in(c, STAGES_VERTEX) && !c->language->is_es &&
                     language_is_for(c->language, CLIENTS_OPENGL);
    uint64_t kind = sharing_kind(qualifiers, type);
    for (uint32_t i = 0; first && i < MIN(count, MOST_LOCATIONS); i++) {
        uint32_t location = first->value + i;
        if (!check_tile_image(c, at, qualifiers, type, location))
            return;
        uint64_t *used = &map_slot(c->arena, &c->unit->locations, location_key(qualifiers, location))->number;
        unsigned mask = component_mask(qualifiers, type, i);
        if (*used && !may_alias &&
            (!check_that(c, !(*used & mask), at, "location %u is already used", location) ||
             !check_that(c, (*used & ~(uint64_t)ALL_COMPONENTS) == kind, at,
                         "variables that share location %u must have the same kind of components and interpolation",
                         location)))
            return;
        *used |= kind | mask;
    }
}

/* Marks bytes as taken, and returns whether all were free. `unit` is the size that they come in. */
static bool claim_bytes(Checker *c, Map *taken, uint32_t buffer, uint64_t offset, uint64_t size, unsigned unit)
{
    enum { MOST_UNITS = 16384 };
    bool were_free = true;
    for (uint64_t i = 0; i < MIN(size / unit, MOST_UNITS); i++)
        were_free &= !map_slot(c->arena, taken, map_pair(buffer, (uint32_t)(offset / unit + i)))->number++;
    return were_free;
}

static void capture(Checker *c, Location at, uint32_t buffer, const Qualifiers *qualifiers, const Type *type)
{
    const LayoutItem *offset = layout_find(qualifiers->layout, LAYOUT_XFB_OFFSET);
    if (!offset || type_is_error(type) ||
        !check_that(c, !(type->holds & HOLDS_UNSIZED), at, "an array needs a size to be captured"))
        return;
    Extent extent = layout_feedback_extent(type);
    FeedbackBuffer *known = &c->unit->feedback[buffer];
    if (check_that(c, offset->value % extent.alignment == 0, at, "the xfb_offset of %T must be a multiple of %u", type,
                   extent.alignment))
        check_that(c, claim_bytes(c, &c->captured_bytes, buffer, offset->value, extent.size, 1), at,
                   "this overlaps something else in transform feedback buffer %u", buffer);
    known->end = MAX(known->end, offset->value + extent.size);
    known->alignment = MAX(known->alignment, extent.alignment);
}

void claim_feedback_stride(Checker *c, uint32_t buffer, const LayoutItem *stride)
{
    FeedbackBuffer *known = &c->unit->feedback[buffer];
    if (stride && check_that(c, !known->stride || known->stride == stride->value, stride->at,
                             "buffer %u already has the stride %u", buffer, known->stride)) {
        known->stride = stride->value;
        known->stride_at = stride->at;
    }
}

static void claim_variable_locations(Checker *c, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *block = type_without_arrays(variable->type);
    if (layout_find(qualifiers->layout, LAYOUT_LOCATION))
        claim_locations(c, variable->at, qualifiers, variable->type, variable_location_count(c->unit, variable));
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        return;
    for (uint32_t i = 0; type_is_block(block) && i < block->length; i++) {
        const Member *member = &block->structure->members[i];
        claim_locations(c, member->at, &member->qualifiers, member->type, member_location_count(member));
    }
}

/* An array whose size was implicit takes its full room only once the unit is read. */
void claim_locations_again(Checker *c)
{
    c->unit->locations = (Map){0};
    for (uint32_t i = 0; i < c->unit->globals.count; i++)
        claim_variable_locations(c, c->unit->globals.items[i]);
}

void claim_for_global(Checker *c, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Type *block = type_without_arrays(variable->type);
    uint32_t buffer = layout_value_or(qualifiers->layout, LAYOUT_XFB_BUFFER, 0);
    claim_variable_locations(c, variable);
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT))
        return;
    capture(c, variable->at, buffer, qualifiers, variable->type);
    claim_feedback_stride(c, buffer, layout_find(qualifiers->layout, LAYOUT_XFB_STRIDE));
    for (uint32_t i = 0; type_is_block(block) && i < block->length; i++) {
        const Member *member = &block->structure->members[i];
        capture(c, member->at, buffer, &member->qualifiers, member->type);
        claim_feedback_stride(c, buffer, layout_find(member->qualifiers.layout, LAYOUT_XFB_STRIDE));
    }
}

/* A counter without an offset follows the last one of its binding. */
void claim_counters(Checker *c, Qualifiers *qualifiers, Location at, uint32_t count)
{
    const LayoutItem *binding = layout_find(qualifiers->layout, LAYOUT_BINDING);
    if (!binding || !check_that(c,
                                c->language->client == CLIENTS_RELAXED ||
                                    (int64_t)binding->value < resource_limit(c, WORD_GL_MAXATOMICCOUNTERBINDINGS, 0),
                                at, "this binding is past gl_MaxAtomicCounterBindings"))
        return;
    uint64_t *next = &map_slot(c->arena, &c->counter_offsets, binding->value)->number,
             size = (uint64_t)count * COUNTER_SIZE;
    uint32_t offset = layout_value_or(qualifiers->layout, LAYOUT_OFFSET, (uint32_t)*next);
    *next = offset + size;
    if (check_that(c, offset % COUNTER_SIZE == 0, at, "an atomic counter's offset must be a multiple of 4"))
        check_that(c, claim_bytes(c, &c->counter_bytes, binding->value, offset, size, COUNTER_SIZE), at,
                   "another atomic counter has this binding and offset");
    if (!layout_find(qualifiers->layout, LAYOUT_OFFSET))
        qualifiers->layout = layout_add(c->arena, qualifiers->layout, WORD_OFFSET, offset, at);
}

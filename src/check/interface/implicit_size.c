/* An array that never got a size ends just after its highest constant index (GLSL 4.1.9). One that ends a buffer, or
 * that is indexed by a variable, stays without a size and is a run-time array. */
#include "check/interface/interface.h"
#include "check/interface/internal.h"

#include <assert.h>

static const Type *with_implicit_size(Checker *c, const Type *type, Indexing indexing)
{
    if (type->kind != TYPE_ARRAY)
        return type;

    if (type->length) {
        if (!type_is_unsized(type->element))
            return type;
        return type_array(c->types, with_implicit_size(c, type->element, indexing), type->length, type->size);
    }

    if (indexing.is_dynamic)
        return type;

    const Type *sized = type_array(c->types, type->element, MAX(indexing.least_length, 1), NULL);
    type_check_limits(c, c->unit->end, sized);
    return sized;
}

static void size_members(Checker *c, const Type *block)
{
    assert(type_is_block(block));
    Structure *structure = block->structure;

    uint32_t count = block->length;
    if (storage_may_end_unsized(structure->qualifiers.storage) && count > 0)
        count--;

    bool has_grown = false;
    for (uint32_t i = 0; i < count; i++) {
        Member *member = &structure->members[i];
        const Type *sized = with_implicit_size(c, member->type, member->indexing);
        has_grown |= sized != member->type;
        member->type = sized;
    }

    /* After an error, laying the block out again could report the same mistake twice. */
    if (has_grown && c->diagnostics->error_count == 0)
        block_assign_offsets(c, structure);
}

/* Returns whether one of the shader's own inputs or outputs may have grown, and so take more locations. */
static bool size_variables(Checker *c, Symbols variables)
{
    bool may_take_more_locations = false;
    for (uint32_t i = 0; i < variables.count; i++) {
        Symbol *variable = variables.items[i];
        if (!(variable->type->holds & HOLDS_UNSIZED))
            continue;

        variable->indexing.is_dynamic |= symbol_is_in_heap(variable);
        variable->type = with_implicit_size(c, variable->type, variable->indexing);
        const Type *element = type_without_arrays(variable->type);
        if (type_is_block(element))
            size_members(c, element);

        if (!variable->builtin && storage_is(variable->qualifiers.storage, STORAGES_IN | STORAGES_OUT))
            may_take_more_locations = true;
    }
    return may_take_more_locations;
}

void size_implicit_arrays(Checker *c)
{
    bool may_take_more_locations = size_variables(c, c->unit->globals);
    if (may_take_more_locations && c->diagnostics->error_count == 0)
        claim_locations_again(c);

    size_variables(c, c->unit->unsized_locals);
    for (uint32_t i = 0; i < c->block_types.count; i++)
        size_members(c, c->block_types.items[i]);
}

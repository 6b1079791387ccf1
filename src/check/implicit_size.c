/* An array that never got a size ends just after its highest index (GLSL 4.1.9), unless it ends a buffer. */
#include "check/declarations.h"

static const Type *with_implicit_size(Checker *c, const Type *type, Indexing indexing)
{
    if (type->kind == TYPE_ARRAY && type->length && type_is_unsized(type->element))
        return type_array(c->types, with_implicit_size(c, type->element, indexing), type->length, type->size);
    if (!type_is_unsized(type) || indexing.is_dynamic)
        return type;
    const Type *sized = type_array(c->types, type->element, MAX(indexing.least_length, 1), NULL);
    type_check_limits(c, c->unit->end, sized);
    return sized;
}

static void size_members(Checker *c, const Type *block)
{
    Structure *structure = block->structure;
    bool has_grown = false;
    for (uint32_t i = 0; i + (structure->qualifiers.storage == STORAGE_BUFFER) < block->length; i++) {
        Member *member = &structure->members[i];
        const Type *sized = with_implicit_size(c, member->type, member->indexing);
        has_grown |= sized != member->type;
        member->type = sized;
    }
    if (has_grown && c->diagnostics->error_count == 0)
        block_assign_offsets(c, structure);
}

/* Returns whether a stage variable with locations of its own may have grown. */
static bool size_variables(Checker *c, Symbols variables)
{
    bool has_grown = false;
    for (uint32_t i = 0; i < variables.count; i++) {
        Symbol *variable = variables.items[i];
        if (!(variable->type->holds & HOLDS_UNSIZED))
            continue;
        variable->type = with_implicit_size(c, variable->type, variable->indexing);
        if (type_is_block(type_without_arrays(variable->type)))
            size_members(c, type_without_arrays(variable->type));
        has_grown |= !variable->builtin && storage_is(variable->qualifiers.storage, STORAGES_IN | STORAGES_OUT);
    }
    return has_grown;
}

void size_implicit_arrays(Checker *c)
{
    if (size_variables(c, c->unit->globals) && c->diagnostics->error_count == 0)
        claim_locations_again(c);
    size_variables(c, c->unit->unsized_locals);
    for (uint32_t i = 0; i < c->reference_blocks.count; i++)
        size_members(c, c->reference_blocks.items[i]);
}

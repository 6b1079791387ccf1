/* Buffer reference types (GL_EXT_buffer_reference). One may be declared ahead of its block, so that blocks can point to
 * themselves and to each other; until it is defined, its block has no members. */
#include "check/declaration/internal.h"

#include <assert.h>

static bool is_undefined_reference(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_TYPE && symbol->type->kind == TYPE_REFERENCE && symbol->type->element->length == 0;
}

const Type *reference_declare(Checker *c, Location at, Name *name)
{
    const Symbol *earlier = scope_find_here(c, name);
    if (earlier && is_undefined_reference(earlier)) {
        index_use(c->language->index, NOTE_SYMBOL, at, name, earlier);
        return earlier->type;
    }

    Type *type = type_reference(c->types, name);
    type->element->structure->at = at;
    c->unit->needs_storage_buffers = true;
    scope_declare(c, symbol_new(c, SYMBOL_TYPE, at, name, type));
    return type;
}

/* The block's type is filled in where it is, as earlier declarations may already point to it. */
static void fill_in(Checker *c, const Type *reference, const Structure *block)
{
    Type *pointee = (Type *)reference->element;
    assert(type_is_block(pointee));
    *pointee->structure = *block;
    pointee->structure->members = arena_copy(c->arena, block->members, block->member_count * sizeof(Member));
    type_summarize(c->types, pointee);

    members_check_names(c, pointee);
    VECTOR_PUSH(c->arena, c->block_types, pointee);
}

void reference_define(Checker *c, const Structure *block)
{
    fill_in(c, reference_declare(c, block->at, block->name), block);
}

const Type *reference_define_unnamed(Checker *c, const Structure *block)
{
    const Type *reference = type_reference(c->types, block->name);
    fill_in(c, reference, block);
    return reference;
}

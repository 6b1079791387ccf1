/* The members of interface blocks (GLSL 4.3.9). Once settled, a member's qualifiers include those that it inherits, so
 * that later code need not look at the block's. */
#include "check/declaration/internal.h"
#include "check/interface/interface.h"
#include "check/qualifier/qualifier.h"

/* GLSL 4.10. GL_KHR_memory_scope_semantics and GL_EXT_nontemporal_keyword allow their own qualifiers here. */
void block_check_memory_qualifiers(Checker *c, Location at, const Qualifiers *qualifiers)
{
    uint64_t memory = qualifiers->flags & QUALIFIERS_MEMORY & ~(QUALIFIER_NONPRIVATE | QUALIFIER_NONTEMPORAL);
    CHECK_PORTABLE(c, !memory || qualifiers->storage != STORAGE_UNIFORM, at, "'%s' means nothing in a uniform block",
                   qualifier_spelling(memory));
}

static void check_own_flags(Checker *c, const Member *member)
{
    /* The memory qualifiers of a buffer reference or a bindless image are about what it refers to. */
    Qualifiers own = member->qualifiers;
    if (type_without_arrays(member->type)->kind != TYPE_REFERENCE && !check_is_bindless_image(c, member->type))
        block_check_memory_qualifiers(c, member->at, &own);
    else
        own.flags &= ~QUALIFIERS_MEMORY;
    storage_check(c, member->at, &own);
}

/* A member may repeat its block's storage, or that of its buffer type. */
static unsigned storage_to_repeat(const Member *member, unsigned block_storage)
{
    const Type *element = type_without_arrays(member->type);
    return type_is_buffer_type(element) ? element->structure->qualifiers.storage : block_storage;
}

static void settle_own_qualifiers(Checker *c, Member *member, unsigned block_storage)
{
    Qualifiers *qualifiers = &member->qualifiers;
    if (qualifiers->storage != STORAGE_NONE && qualifiers->storage != storage_to_repeat(member, block_storage))
        check_error(c, member->at, "a member's storage must be that of its block");

    qualifiers->storage = (uint8_t)block_storage;
    qualifiers->layout = layout_settle_for(c, qualifiers, TARGET_MEMBER, member->type);
    if (qualifiers->flags)
        check_own_flags(c, member);
}

static void inherit_qualifiers(Checker *c, Qualifiers *member, const Qualifiers *block)
{
    static const LayoutId inherited_keys[] = {LAYOUT_PACKING, LAYOUT_ORDER, LAYOUT_ALIGN};

    /* A member's own interpolation overrides the block's. */
    uint64_t inherited_flags = block->flags;
    if (member->flags & QUALIFIERS_INTERPOLATION)
        inherited_flags &= ~(uint64_t)QUALIFIERS_INTERPOLATION;
    member->flags |= inherited_flags;

    for (size_t i = 0; i < COUNT_OF(inherited_keys); i++)
        member->layout = layout_inherit(c->arena, member->layout, block->layout, inherited_keys[i]);
}

static bool lacks_size(const Checker *c, const Type *type, bool may_be_run_time_array)
{
    if (type->kind != TYPE_ARRAY)
        return false;
    if (type->element->holds & HOLDS_UNSIZED)
        return true;

    return type_is_unsized(type) && !check_has(c, FEATURE_IMPLICIT_SIZES) && !may_be_run_time_array;
}

/* Whether it holds a long vector that has no layout: one of bools, or one whose size is specialized. */
static bool holds_unplaceable_vector(const Type *type)
{
    type = type_without_arrays(type);
    if (type->kind == TYPE_LONG_VECTOR)
        return type->size || type->scalar == SCALAR_BOOL;

    for (uint32_t i = 0; type->holds & HOLDS_LONG_VECTOR && i < type->length; i++)
        if (holds_unplaceable_vector(type_part(type, i)))
            return true;
    return false;
}

/* Which opaque types a heap block may hold is for heap.c to say. */
static bool fits_in_block(Checker *c, const Type *type, unsigned storage)
{
    uint32_t handles = storage_is_heap(storage) ? 0 : HOLDS_OPAQUE;
    if (type->holds & (handles | HOLDS_LIFTED | HOLDS_COOPERATIVE))
        return check_is_bindless(c, type);
    return !holds_unplaceable_vector(type);
}

/* A member of a built-in block takes its size and precision from the tables, later, in builtin/redeclare.c. */
static void settle_type(Checker *c, Member *member, bool is_last, bool is_builtin)
{
    Qualifiers *qualifiers = &member->qualifiers;
    if (qualifiers->flags & QUALIFIER_PER_VIEW)
        member->type = stage_check_views(c, member->at, member->type, 0);

    const Type *type = member->type;
    bool ends_buffer = is_last && storage_may_end_unsized(qualifiers->storage);
    if (!is_builtin && lacks_size(c, type, ends_buffer)) {
        check_error(c, member->at, "'%N' needs a size", member->name);
        member->type = c->types->error;
    }
    if (!fits_in_block(c, type, qualifiers->storage)) {
        check_error(c, member->at, "a block cannot hold %T", type);
        member->type = c->types->error;
    }

    if (type->kind == TYPE_ARRAY)
        interface_check_inner_sizes(c, member->at, type);

    if (!is_builtin)
        qualifiers->precision = precision_resolve(c, member->at, type, qualifiers->precision);
}

/* For a member of an `in` or `out` block. */
static void check_stage_member(Checker *c, const Structure *block, const Member *member)
{
    bool holds_bool = member->type->holds & 1U << SCALAR_BOOL;
    if (holds_bool && !(member->qualifiers.flags & QUALIFIER_PER_TASK)) {
        check_error(c, block->at, "an %s block cannot hold a bool", storage_spelling(block->qualifiers.storage));
        report_note(c->diagnostics, member->at, "the member");
        return;
    }

    stage_variable_check(c, member->at, &member->qualifiers, member->type, TARGET_MEMBER);
}

void block_settle_members(Checker *c, Structure *block)
{
    unsigned storage = block->qualifiers.storage;
    bool is_builtin = known_names[block->name->known].variables.count > 0;

    for (uint32_t i = 0; i < block->member_count; i++) {
        Member *member = &block->members[i];
        settle_own_qualifiers(c, member, storage);
        inherit_qualifiers(c, &member->qualifiers, &block->qualifiers);
        settle_type(c, member, i + 1 == block->member_count, is_builtin);
    }

    block_lay_out(c, block);

    /* These rules need the locations that the members have just been given. */
    if (!is_builtin && storage_is(storage, STORAGES_IN | STORAGES_OUT))
        for (uint32_t i = 0; i < block->member_count; i++)
            check_stage_member(c, block, &block->members[i]);
}

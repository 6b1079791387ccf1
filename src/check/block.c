/* Interface blocks (GLSL 4.3.9) and buffer references. A member's qualifiers include what it inherits. */
#include "check/declarations.h"
#include "tree/locations.h"

static bool check_block_storage(Checker *c, Location at, const Qualifiers *qualifiers)
{
    unsigned storage = qualifiers->storage;
    if (!check_that(c, check_is_global(c), at, "a block cannot be declared in a function") ||
        !check_that(c, !storage_is(storage, STORAGES_NONE | STORAGES_CONST | STORAGES_ATTRIBUTE | STORAGES_VARYING), at,
                    "a block must be uniform, buffer, in or out"))
        return false;
    storage_check(c, at, qualifiers);

    qualifier_check_flags(c, at, qualifiers->flags,
                          ~(QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE | QUALIFIER_CENTROID |
                            QUALIFIER_SAMPLE | QUALIFIER_INVARIANT),
                          "a block, but only its members");
    if (storage_is(storage, STORAGES_IN | STORAGES_OUT))
        return check_that(c, !check_is_in(c, storage == STORAGE_IN ? STAGES_VERTEX : STAGES_FRAGMENT), at,
                          "a %s shader has no '%s' blocks", stage_description(c->language->stage),
                          storage_spelling(storage)) &&
               check_require(c, at, FEATURE_STAGE_BLOCKS);
    if (storage == STORAGE_SHARED)
        return check_require(c, at, FEATURE_SHARED_BLOCKS);
    return storage != STORAGE_UNIFORM || check_require(c, at, FEATURE_UNIFORM_BLOCKS);
}

static Qualifiers block_qualifiers(Checker *c, const Head *head, Location at)
{
    Qualifiers qualifiers = head->qualifiers;
    qualifiers.precision = PRECISION_NONE; /* glslang allows one, and it means nothing */
    const LayoutItem *layout = layout_settle(c, qualifiers.layout, qualifiers.storage, TARGET_BLOCK);
    if (c->language->client == CLIENTS_RELAXED && layout_choice(layout, LAYOUT_PACKING) <= LAYOUT_PACKED)
        layout = layout_remove(c->arena, layout, LAYOUT_PACKING);
    bool is_push = layout_find(layout, LAYOUT_PUSH_CONSTANT),
         is_unbound = is_push || layout_find(layout, LAYOUT_SHADER_RECORD);
    check_that(c, !is_unbound || !(layout_find(layout, LAYOUT_BINDING) || layout_find(layout, LAYOUT_SET)), at,
               "this kind of block has no binding or set");
    if (qualifiers.storage == STORAGE_UNIFORM && !is_push && layout_choice(layout, LAYOUT_PACKING) == LAYOUT_STD430)
        check_require(c, at, FEATURE_STD430_UNIFORMS);
    if ((is_push || qualifiers.flags & QUALIFIER_PER_TASK) && !layout_find(layout, LAYOUT_PACKING))
        layout = layout_add(c->arena, layout, WORD_STD430, 0, 0);
    const LayoutItem *usual = layout_find(c->defaults[qualifiers.storage], LAYOUT_PACKING);
    if (usual && !layout_find(layout, LAYOUT_PACKING)) /* It gets no location, since the block does not name it. */
        layout = layout_add(c->arena, layout, usual->row->spelling, 0, 0);
    qualifiers.layout = layout_inherit(c->arena, layout, c->defaults[qualifiers.storage], LAYOUT_ORDER);
    return qualifiers;
}

static void inherit(Checker *c, Member *member, const Qualifiers *block)
{
    static const LayoutId keys[] = {LAYOUT_PACKING, LAYOUT_ORDER, LAYOUT_ALIGN};
    Qualifiers *qualifiers = &member->qualifiers;
    check_that(c, !qualifiers->storage || qualifiers->storage == block->storage, member->at,
               "a member's storage must be that of its block");
    qualifiers->storage = block->storage;
    qualifiers->layout = layout_settle(c, qualifiers->layout, block->storage, TARGET_MEMBER);
    if (qualifiers->flags)
        storage_check(c, member->at, qualifiers);
    uint64_t interpolation = QUALIFIERS_INTERPOLATION;
    qualifiers->flags |= block->flags & ~(qualifiers->flags & interpolation ? interpolation : 0);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, block->layout, keys[i]);
}

static void check_member(Checker *c, Member *member, bool is_last, bool is_builtin)
{
    Qualifiers *qualifiers = &member->qualifiers;
    if (qualifiers->flags & QUALIFIER_PER_VIEW)
        member->type = stage_check_views(c, member->at, member->type, 0);
    const Type *type = member->type;
    bool may_be_unsized = !c->language->is_es || (is_last && qualifiers->storage == STORAGE_BUFFER);
    if (!is_builtin && type->kind == TYPE_ARRAY &&
        (type->element->holds & HOLDS_UNSIZED || (!may_be_unsized && !type->length)))
        member->type = check_error(c, member->at, "'%N' needs a size", member->name)->type;
    if (type->holds & (HOLDS_OPAQUE | HOLDS_LIFTED | HOLDS_COOPERATIVE) && !check_is_bindless(c, type))
        member->type = check_error(c, member->at, "a block cannot hold %T", type)->type;
    if (!is_builtin)
        qualifiers->precision = precision_resolve(c, member->at, type, qualifiers->precision);
}

static void check_stage_member(Checker *c, const Structure *block, const Member *member)
{
    if (member->qualifiers.flags & QUALIFIER_PER_TASK ||
        check_that(c, !(member->type->holds & 1 << SCALAR_BOOL), block->at, "an %s block cannot hold a bool",
                   storage_spelling(block->qualifiers.storage)))
        stage_variable_check(c, member->at, &member->qualifiers, member->type, TARGET_MEMBER);
    else
        report_note(c->diagnostics, member->at, "the member");
}

static void settle_members(Checker *c, Structure *block)
{
    bool is_builtin = words[block->name->word].variables.count > 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        inherit(c, &block->members[i], &block->qualifiers);
        check_member(c, &block->members[i], i + 1 == block->member_count, is_builtin);
    }
    block_lay_out(c, block);
    for (uint32_t i = 0; !is_builtin && i < block->member_count; i++)
        if (storage_is(block->qualifiers.storage, STORAGES_IN | STORAGES_OUT))
            check_stage_member(c, block, &block->members[i]);
}

Type *declare_reference(Checker *c, Location at, Name *name)
{
    const Symbol *earlier = scope_find_here(c, name);
    if (earlier && earlier->kind == SYMBOL_TYPE && earlier->type->kind == TYPE_REFERENCE &&
        earlier->type->element->length == 0)
        return (Type *)earlier->type;
    Type *type = type_reference(c->types, name);
    type->element->structure->at = at;
    scope_declare(c, symbol_new(c, SYMBOL_TYPE, at, name, type));
    return type;
}

static void define_reference(Checker *c, const Structure *structure)
{
    Type *block = (Type *)declare_reference(c, structure->at, structure->name)->element;
    *block->structure = *structure;
    block->structure->members = arena_copy(c->arena, structure->members, structure->member_count * sizeof(Member));
    type_summarize(c->types, block);
    members_check_names(c, block);
    VECTOR_PUSH(c->arena, c->reference_blocks, block);
}

/* A block's name may be used again only for a block of another interface. */
static void reserve_name(Checker *c, Symbol *variable, Name *name)
{
    MapValue *earlier = map_slot(c->arena, &c->blocks, map_pair(name->index, variable->qualifiers.storage));
    if (!check_that(c, !earlier->pointer || sources_declared(c, earlier->pointer), variable->at,
                    "there is already a %s block named '%N'", storage_spelling(variable->qualifiers.storage), name))
        return;
    earlier->pointer = variable;
    const Symbol *named = scope_find_here(c, name);
    if (!named || (named->kind != SYMBOL_BLOCK_NAME && named->type->kind != TYPE_REFERENCE))
        scope_declare(c, symbol_new(c, SYMBOL_BLOCK_NAME, variable->at, name, c->types->none));
}

void block_expose_members(Checker *c, Symbol *block)
{
    for (uint32_t i = 0; i < block->type->length; i++) {
        const Member *member = &block->type->structure->members[i];
        const Symbol *earlier = scope_find_here(c, member->name);
        Symbol *symbol = symbol_new(c, SYMBOL_MEMBER, member->at, member->name, member->type);
        symbol->block = block;
        symbol->member = i;
        if (member->builtin) {
            scope_declare_builtin(symbol);
        } else if (!earlier) {
            scope_bind(c, symbol);
        } else if (type_find_member(block->type, member->name) == (int)i) {
            check_error(c, block->at, "this block has no instance name, and its member '%N' is already declared",
                        member->name);
            report_note(c->diagnostics, earlier->at, "the earlier declaration");
        }
    }
}

static bool has_inner_sizes(const Type *array)
{
    for (const Type *inner = array->element; inner->kind == TYPE_ARRAY; inner = inner->element)
        if (type_is_unsized(inner))
            return false;
    return true;
}

static void check_instance(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type;
    Location at = variable->at;
    bool is_arrayed = unit_is_arrayed(c->unit, &variable->qualifiers);
    bool may_be_unsized = !c->language->is_es || is_arrayed || check_has(c, FEATURE_INDEXED_UNSIZED);
    if (type->kind != TYPE_ARRAY)
        check_that(c, !is_arrayed, at, "this block must be an array, with an element for each vertex or primitive");
    else if (check_that(c, !layout_find(variable->qualifiers.layout, LAYOUT_PUSH_CONSTANT), at,
                        "a push constant block cannot be an array") &&
             check_that(c, has_inner_sizes(type) && (may_be_unsized || type->length), at, "'%N' needs a size",
                        variable->name) &&
             interface_check_dimensions(c, variable))
        check_that(c, !type_has_located_members(type) || (is_arrayed && type->element->kind != TYPE_ARRAY), at,
                   "in an array of blocks, members cannot have locations");
}

void declare_block(Checker *c, const Head *head, Location at, Name *name, uint32_t members, Name *instance,
                   uint32_t sizes)
{
    Structure *structure = members_take(c, at, name, members);
    bool is_placed = check_block_storage(c, at, &head->qualifiers);
    structure->is_block = true;
    structure->qualifiers = block_qualifiers(c, head, at);
    relaxed_back_block(c, name, &structure->qualifiers);
    settle_members(c, structure);
    if (layout_find(structure->qualifiers.layout, LAYOUT_BUFFER_REFERENCE)) {
        define_reference(c, structure);
        if (!instance)
            return;
        /* With an instance name it is an ordinary buffer too. */
        structure->qualifiers.layout = layout_remove(c->arena, structure->qualifiers.layout, LAYOUT_BUFFER_REFERENCE);
    }
    Type *type = type_struct(c->types, structure);
    /* One bad member does not silence what is said of the others. */
    type->holds &= ~(uint32_t)HOLDS_ERROR;
    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, instance, type_with_sizes(c, at, type, sizes));
    variable->qualifiers = structure->qualifiers;
    variable->is_faulty = !is_placed;
    if (builtin_block_redeclare(c, variable) ||
        sources_merge_variable(c, variable,
                               map_get(&c->blocks, map_pair(name->index, variable->qualifiers.storage)).pointer))
        return;
    members_check_names(c, type);
    check_instance(c, variable);
    reserve_name(c, variable, name);
    if (instance)
        scope_declare(c, variable);
    else
        block_expose_members(c, variable);
    declare_global(c, variable);
}

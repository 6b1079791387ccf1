/* Declaring a built-in variable or block again (GLSL 7.1), to give it a size, a layout or fewer members. */
#include "check/builtin_variable.h"

/* The same type, but for the size of an array that had none. Returns whether the declaration gives that size. */
static bool check_type(Checker *c, Location at, const BuiltinVariable *row, const Type *builtin, const Type *declared,
                       Indexing indexing)
{
    bool are_alike =
        builtin->kind == TYPE_ARRAY && declared->kind == TYPE_ARRAY && declared->element == builtin->element;
    bool adds_size = are_alike && !builtin->length;
    return check_that(c,
                      builtin == declared || adds_size || (are_alike && !declared->length) || type_is_error(declared),
                      at, "'%s' must be declared as %T", word_text(row->name), builtin) &&
           adds_size &&
           check_that(c, !declared->length || declared->length >= indexing.least_length, at,
                      "'%s' has been indexed beyond this size", word_text(row->name)) &&
           builtin_check_length(c, at, row, declared->length);
}

static bool has_all_of(const LayoutItem *layout, const LayoutItem *others)
{
    for (; others; others = others->next)
        if (layout_choice(layout, (LayoutId)others->row->key) != others->row->id)
            return false;
    return true;
}

/* What says how the stage runs must come before any use, and be the same each time. */
static bool check_layout(Checker *c, const Symbol *symbol, const Symbol *declared)
{
    const LayoutItem *earlier = symbol->qualifiers.layout, *later = declared->qualifiers.layout;
    bool sets_mode = declared->name->word == WORD_GL_FRAGCOORD ||
                     (symbol->kind == SYMBOL_VARIABLE && symbol->builtin->write_mode != SPIRV_NONE);
    if (sets_mode && symbol->is_redeclared && (!symbol->is_used || declared->name->word == WORD_GL_FRAGCOORD))
        return check_that(c, has_all_of(earlier, later) && has_all_of(later, earlier), declared->at,
                          "'%N' must have the same layout each time", declared->name);
    return check_that(c, !(sets_mode || later) || !symbol->is_used, declared->at,
                      "'%N' must be declared before it is used", declared->name) &&
           check_that(c, !layout_find(later, LAYOUT_LOCATION), declared->at, "a built-in has no location");
}

static bool is_redeclarable(Checker *c, const BuiltinVariable *row)
{
    bool is_separable = c->language->version <= 140 && !c->language->is_es &&
                        c->language->behaviors[EXTENSION_ARB_SEPARATE_SHADER_OBJECTS];
    return (row->is_redeclarable || (is_separable && row->role == ROLE_MEMBER)) &&
           (row->size_word || check_has(c, FEATURE_REDECLARATIONS));
}

/* Only the colours choose their interpolation. */
static uint64_t allowed_flags(const BuiltinVariable *row)
{
    uint64_t flags = QUALIFIER_INVARIANT | QUALIFIER_PRECISE | row->flags;
    return row->builtin == SPIRV_NONE && row->role == ROLE_MEMBER                 ? flags | QUALIFIERS_INTERPOLATION
           : row->builtin == SpvBuiltInFragCoord || row->write_mode != SPIRV_NONE ? flags
                                                                                  : ~(uint64_t)0;
}

bool builtin_variable_redeclare(Checker *c, const Symbol *declared)
{
    Location at = declared->at;
    Symbol *symbol = builtin_variable_find(c, at, declared->name);
    if (!symbol || symbol->kind == SYMBOL_TYPE)
        return false;
    Member *member = symbol->kind == SYMBOL_MEMBER ? &symbol->block->type->structure->members[symbol->member] : NULL;
    const BuiltinVariable *row = member ? member->builtin : symbol->builtin;
    if (!row) /* an earlier, refused declaration has taken the name */
        return false;
    Qualifiers *qualifiers = member ? &member->qualifiers : &symbol->qualifiers;
    const Type **type = member ? &member->type : &symbol->type;
    if (!check_that(c, is_redeclarable(c, row), at, "'%N' cannot be declared again", declared->name) ||
        !check_that(c, !member || !symbol->block->is_redeclared, at, "'%N' has been declared in its block",
                    declared->name) ||
        !check_that(c, declared->qualifiers.storage == qualifiers->storage, at, "'%N' must be declared as '%s'",
                    declared->name, storage_spelling(qualifiers->storage)) ||
        !qualifier_check_flags(c, at, declared->qualifiers.flags, allowed_flags(row), "this built-in") ||
        !check_layout(c, symbol, declared))
        return true;
    if (check_type(c, at, row, *type, declared->type, member ? member->indexing : symbol->indexing))
        *type = declared->type;
    symbol->is_redeclared = true;
    qualifiers->flags |= declared->qualifiers.flags;
    for (const LayoutItem *item = declared->qualifiers.layout; item; item = item->next)
        qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, item, (LayoutId)item->row->key);
    return true;
}

static void redeclare_member(Checker *c, const BuiltinVariable *block, Member *member)
{
    const BuiltinVariable *row = member->builtin = builtin_member_row(c, block->block, member->name->word);
    if (!row)
        return;
    const Type *type = builtin_type(c, member->at, row);
    if (row->flags & QUALIFIER_PER_VIEW && member->type->depth == type->depth &&
        type_without_arrays(member->type) == type_without_arrays(type))
        member->type = stage_size_views(c, member->type, 0);
    else if (!check_type(c, member->at, row, type, member->type, (Indexing){0}))
        member->type = type;
    const LayoutItem *location = layout_find(member->qualifiers.layout, LAYOUT_LOCATION);
    if (check_that(c, !location, member->at, "a built-in has no location"))
        qualifier_check_flags(c, member->at, member->qualifiers.flags & QUALIFIER_PATCH, 0, "this built-in");
    member->qualifiers.flags |= row->flags | block->flags;
    member->qualifiers.precision = builtin_qualifiers(c, row, STORAGE_NONE).precision;
}

/* A member of an extension that is off may be listed, but does not exist. */
static void drop_absent_members(Checker *c, Type *block)
{
    Structure *structure = block->structure;
    uint32_t count = 0, errors = c->diagnostics->error_count;
    for (uint32_t i = 0; i < structure->member_count; i++) {
        const Member *member = &structure->members[i];
        if (!check_that(c, member->builtin, structure->at, "%N has no member '%N'", structure->name, member->name))
            report_note(c->diagnostics, member->at, "the member");
        else if (builtin_member_is_present(c, member->builtin))
            structure->members[count++] = *member;
    }
    check_that(c, count || c->diagnostics->error_count > errors || !language_is_for(c->language, CLIENTS_SPIRV),
               structure->at, "none of these members of %N is available here", structure->name);
    structure->member_count = count ? count : structure->member_count;
    structure->by_name = (Map){0};
    type_summarize(c->types, block);
    block->holds &= ~(uint32_t)HOLDS_ERROR;
}

bool builtin_block_redeclare(Checker *c, Symbol *declared)
{
    const Type *type = type_without_arrays(declared->type);
    if (type_is_error(type) || !words[type->structure->name->word].variables.count)
        return false;
    if (declared->is_faulty)
        return true;
    const Name *name = type->structure->name;
    const BuiltinVariable *row =
        !declared->name || declared->name->word
            ? builtin_block_row(c, name->word, declared->name ? declared->name->word : 0, declared->qualifiers.storage)
            : NULL;
    if (!check_that(c, row && (row->type.length != 0) == (declared->type->kind == TYPE_ARRAY), declared->at,
                    "this stage has no '%s %N' of this form", storage_spelling(declared->qualifiers.storage), name) ||
        !check_require(c, declared->at, FEATURE_BLOCK_REDECLARATIONS) ||
        sources_declared(c, builtin_block_slot(c, row)->pointer) ||
        !check_that(c, !builtin_block_slot(c, row)->pointer, declared->at,
                    "'%N' can be declared only once, and before it is used", name))
        return true;
    check_that(c, !layout_find(declared->qualifiers.layout, LAYOUT_LOCATION), declared->at,
               "a built-in has no location");
    for (uint32_t i = 0; i < type->length; i++)
        redeclare_member(c, row, &type->structure->members[i]);
    drop_absent_members(c, (Type *)type);
    members_check_names(c, type);
    declared->is_redeclared = true;
    declared->qualifiers.flags |= row->flags;
    builtin_publish(c, declared, row);
    return true;
}

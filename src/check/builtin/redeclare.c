/* Declaring a built-in variable or block again (GLSL 7.1), to give it a size, a layout or fewer members. */
#include "check/builtin/builtin.h"
#include "check/builtin/variable.h"
#include "check/interface/interface.h"
#include "check/qualifier/qualifier.h"

#include <assert.h>

/* A declaration must repeat the built-in's type, but may add or leave out the size of an array. Returns the type that
 * the built-in has afterwards, which after an error is `current`. `indexing` is how it has been indexed so far. */
static const Type *redeclared_type(Checker *c, Location at, const BuiltinVariable *row, const Type *current,
                                   const Type *declared, Indexing indexing)
{
    if (type_is_error(declared))
        return current;

    bool are_like_arrays =
        current->kind == TYPE_ARRAY && declared->kind == TYPE_ARRAY && declared->element == current->element;
    bool only_one_has_size = are_like_arrays && (!current->length || !declared->length);
    if (declared != current && !only_one_has_size) {
        check_error(c, at, "'%s' must be declared as %T", known_text(row->name), current);
        return current;
    }
    if (!type_is_unsized(current))
        return current;

    if (declared->length && declared->length < indexing.least_length) {
        check_error(c, at, "'%s' has been indexed beyond this size", known_text(row->name));
        return current;
    }
    return builtin_check_length(c, at, row, declared->length) ? declared : current;
}

static bool check_no_location(Checker *c, Location at, const Qualifiers *qualifiers)
{
    if (layout_find(qualifiers->layout, LAYOUT_LOCATION))
        return check_fail(c, at, "a built-in has no location");
    return true;
}

/* Variables */

/* What a declaration may change of a built-in. That is kept in its symbol if it is a variable, and in its block if it
 * is a member of a block that has no instance name. */
typedef struct {
    const BuiltinVariable *row; /* null if the symbol is no built-in */
    const Type **type;
    Qualifiers *qualifiers;
    Indexing indexing;
} BuiltinParts;

static BuiltinParts parts_of(Symbol *symbol)
{
    if (symbol->kind == SYMBOL_VARIABLE)
        return (BuiltinParts){symbol->builtin, &symbol->type, &symbol->qualifiers, symbol->indexing};
    if (symbol->kind != SYMBOL_MEMBER)
        return (BuiltinParts){0};

    Member *member = &symbol->block->type->structure->members[symbol->member];
    return (BuiltinParts){member->builtin, &member->type, &member->qualifiers, member->indexing};
}

static bool is_redeclarable(Checker *c, const BuiltinVariable *row)
{
    /* Where there are no blocks, GL_ARB_separate_shader_objects has gl_PerVertex's members declared one by one. */
    bool is_separable_member = row->role == ROLE_MEMBER && check_has(c, FEATURE_LOOSE_VERTEX_MEMBERS) &&
                               c->language->behaviors[EXTENSION_ARB_SEPARATE_SHADER_OBJECTS];
    if (!row->is_redeclarable && !is_separable_member)
        return false;

    /* Every version lets an array such as gl_TexCoord be given its size. */
    return row->size_constant || check_has(c, FEATURE_REDECLARATIONS);
}

static uint64_t allowed_flags(const BuiltinVariable *row)
{
    uint64_t basic = QUALIFIER_INVARIANT | QUALIFIER_PRECISE | row->flags;

    /* The fixed-function varyings, such as gl_FrontColor, may choose their interpolation (GLSL 4.5.1). */
    if (row->builtin == SPIRV_NONE && row->role == ROLE_MEMBER)
        return basic | QUALIFIERS_INTERPOLATION;
    if (row->builtin == SpvBuiltInFragCoord || row->write_mode != SPIRV_NONE)
        return basic;
    return UINT64_MAX;
}

static bool has_all_of(const LayoutItem *layout, const LayoutItem *others)
{
    for (const LayoutItem *other = others; other; other = other->next)
        if (layout_choice(layout, (LayoutId)other->row->key) != other->row->id)
            return false;
    return true;
}

/* The layouts of gl_FragCoord and gl_FragDepth become execution modes, which hold for the whole stage. So the first
 * declaration must come before any use, and later ones must agree with it (GLSL 4.4.1.3, 4.4.2.3). */
static bool check_layout(Checker *c, const Symbol *symbol, const Symbol *declared)
{
    const LayoutItem *earlier = symbol->qualifiers.layout;
    const LayoutItem *later = declared->qualifiers.layout;
    bool is_frag_coord = declared->name->known == KNOWN_GL_FRAGCOORD;
    bool has_write_mode = symbol->kind == SYMBOL_VARIABLE && symbol->builtin->write_mode != SPIRV_NONE;
    bool sets_mode = is_frag_coord || has_write_mode;

    /* Only gl_FragCoord's declaration may be repeated after a use. */
    bool is_repetition = sets_mode && symbol->is_redeclared;
    if (is_repetition && (is_frag_coord || !symbol->is_used)) {
        if (!has_all_of(earlier, later) || !has_all_of(later, earlier))
            return check_fail(c, declared->at, "'%N' must have the same layout each time", declared->name);
        return true;
    }

    if (symbol->is_used && (sets_mode || later))
        return check_fail(c, declared->at, "'%N' must be declared before it is used", declared->name);
    return check_no_location(c, declared->at, &declared->qualifiers);
}

static bool check_redeclaration(Checker *c, const Symbol *symbol, const BuiltinParts *builtin, const Symbol *declared)
{
    Location at = declared->at;
    if (!is_redeclarable(c, builtin->row))
        return check_fail(c, at, "'%N' cannot be declared again", declared->name);
    if (symbol->kind == SYMBOL_MEMBER && symbol->block->is_redeclared)
        return check_fail(c, at, "'%N' has been declared in its block", declared->name);

    unsigned storage = builtin->qualifiers->storage;
    if (declared->qualifiers.storage != storage)
        return check_fail(c, at, "'%N' must be declared as '%s'", declared->name, storage_spelling(storage));
    if (!qualifier_check_flags(c, at, declared->qualifiers.flags, allowed_flags(builtin->row), "this built-in"))
        return false;

    return check_layout(c, symbol, declared);
}

static void add_qualifiers(Checker *c, Qualifiers *qualifiers, const Qualifiers *added)
{
    qualifiers->flags |= added->flags;
    for (const LayoutItem *item = added->layout; item; item = item->next)
        qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, item, (LayoutId)item->row->key);
}

bool builtin_variable_redeclare(Checker *c, const Symbol *declared)
{
    Symbol *symbol = builtin_variable_find(c, declared->at, declared->name);
    if (!symbol)
        return false;

    /* The name may be that of a built-in struct. */
    BuiltinParts builtin = parts_of(symbol);
    if (!builtin.row)
        return false;

    if (check_redeclaration(c, symbol, &builtin, declared)) {
        *builtin.type = redeclared_type(c, declared->at, builtin.row, *builtin.type, declared->type, builtin.indexing);
        add_qualifiers(c, builtin.qualifiers, &declared->qualifiers);
        symbol->is_redeclared = true;
    }
    return true;
}

/* Blocks. The shader's own block becomes the built-in, so it must come before any use. */

static const Type *redeclared_member_type(Checker *c, const Member *member)
{
    const BuiltinVariable *row = member->builtin;
    const Type *declared = member->type;
    const Type *standard = builtin_type(c, member->at, row);

    /* A per-view member may have any sizes, as long as it has the same number of them. */
    bool has_same_shape =
        declared->depth == standard->depth && type_without_arrays(declared) == type_without_arrays(standard);
    if (row->flags & QUALIFIER_PER_VIEW && has_same_shape)
        return stage_size_views(c, declared, 0);

    return redeclared_type(c, member->at, row, standard, declared, (Indexing){0});
}

static void redeclare_member(Checker *c, const BuiltinVariable *block, Member *member)
{
    /* drop_absent_members reports a member that has no row. */
    const BuiltinVariable *row = builtin_member_row(c, block, member->name->known);
    member->builtin = row;
    if (!row)
        return;

    member->type = redeclared_member_type(c, member);

    Qualifiers *qualifiers = &member->qualifiers;
    if (check_no_location(c, member->at, qualifiers))
        qualifier_check_flags(c, member->at, qualifiers->flags, ~QUALIFIER_PATCH, "this built-in");
    qualifiers->flags |= row->flags | block->flags;
    qualifiers->precision = builtin_qualifiers(c, row, STORAGE_NONE).precision;
}

/* Reports and drops the members that the built-in block never has. One from an extension that is off may be listed, and
 * is dropped in silence. If no member is left, the block keeps them all, so that it is never empty. */
static void drop_absent_members(Checker *c, Structure *block)
{
    uint32_t errors_before = c->diagnostics->error_count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < block->member_count; i++) {
        const Member *member = &block->members[i];
        if (!member->builtin) {
            check_error(c, block->at, "%N has no member '%N'", block->name, member->name);
            report_note(c->diagnostics, member->at, "the member");
        } else if (builtin_member_is_present(c, member->builtin)) {
            block->members[kept++] = *member;
        }
    }

    bool has_reported = c->diagnostics->error_count > errors_before;
    if (kept > 0)
        block->member_count = kept;
    else if (!has_reported && language_is_for(c->language, CLIENTS_SPIRV))
        check_error(c, block->at, "none of these members of %N is available here", block->name);
}

static void redeclare_members(Checker *c, const BuiltinVariable *row, Type *block)
{
    Structure *structure = block->structure;
    for (uint32_t i = 0; i < block->length; i++)
        redeclare_member(c, row, &structure->members[i]);
    drop_absent_members(c, structure);

    /* Members have moved and changed their types. As in any block, a bad one does not make the whole an error. */
    structure->by_name = (Map){0};
    type_summarize(c->types, block);
    block->holds &= ~(uint32_t)HOLDS_ERROR;

    members_check_names(c, block);
}

/* The row of the built-in block that has this name and the declaration's instance name, storage and arrayness. */
static const BuiltinVariable *matching_block_row(Checker *c, const Name *name, const Symbol *declared)
{
    const Name *instance = declared->name;
    if (instance && !instance->known)
        return NULL;

    /* A geometry shader may pass gl_PerVertex through without naming its instance or making it an array. */
    bool is_bare = !instance && declared->type->kind != TYPE_ARRAY;
    if (is_bare && layout_find(declared->qualifiers.layout, LAYOUT_PASSTHROUGH))
        return builtin_block_row(c, name->known, KNOWN_GL_IN, STORAGE_IN);

    const BuiltinVariable *row =
        builtin_block_row(c, name->known, instance ? instance->known : KNOWN_NONE, declared->qualifiers.storage);
    if (!row)
        return NULL;

    bool is_array = row->type.length != 0;
    return is_array == (declared->type->kind == TYPE_ARRAY) ? row : NULL;
}

/* Returns whether the declaration is to become the built-in block of this row, which may be null. */
static bool check_block_redeclaration(Checker *c, const Name *name, const BuiltinVariable *row, const Symbol *declared)
{
    if (!row)
        return check_fail(c, declared->at, "this stage has no '%s %N' of this form",
                          storage_spelling(declared->qualifiers.storage), name);
    if (!check_require(c, declared->at, FEATURE_BLOCK_REDECLARATIONS))
        return false;

    /* Each source of a stage may declare it, and the first declaration stands. */
    const Symbol *earlier = builtin_block_slot(c, row)->pointer;
    if (sources_declared(c, earlier))
        return false;
    if (earlier)
        return check_fail(c, declared->at, "'%N' can be declared only once, and before it is used", name);
    return true;
}

bool builtin_block_redeclare(Checker *c, Symbol *declared)
{
    const Type *block = type_without_arrays(declared->type);
    if (type_is_error(block))
        return false;

    assert(type_is_block(block));
    const Name *name = block->structure->name;
    if (!known_names[name->known].variables.count)
        return false;
    if (declared->is_faulty)
        return true;

    const BuiltinVariable *row = matching_block_row(c, name, declared);
    if (!check_block_redeclaration(c, name, row, declared))
        return true;
    check_no_location(c, declared->at, &declared->qualifiers);

    redeclare_members(c, row, (Type *)block);
    declared->is_redeclared = true;
    declared->qualifiers.flags |= row->flags;
    builtin_publish(c, declared, row);
    return true;
}

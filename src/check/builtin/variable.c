/* Built-in variables, constants and blocks (GLSL 7). A row becomes a symbol only when a shader first names it, so a
 * compilation pays for no built-in that it does not use.
 *
 * A name has a run of rows, for different stages and versions. The run of a block's or struct's name holds the rows of
 * its members too. */
#include "check/builtin/variable.h"

#include "check/builtin/builtin.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"

#include <assert.h>

static const BuiltinVariable *first_row(unsigned known)
{
    return &builtin_variables[known_names[known].variables.first];
}

static const BuiltinVariable *end_of_rows(unsigned known)
{
    return first_row(known) + known_names[known].variables.count;
}

const BuiltinVariable *builtin_block_row(Checker *c, unsigned block, unsigned instance, unsigned storage)
{
    for (const BuiltinVariable *row = first_row(block); row < end_of_rows(block); row++) {
        if (row->role != ROLE_BLOCK || row->name != instance)
            continue;

        bool has_storage = storage == STORAGE_NONE || row->storage == storage;
        if (has_storage && gate_is_open(c->language, row->gate))
            return row;
    }
    return NULL;
}

/* Of several rows for the member, the one that is closest to existing here counts. */
const BuiltinVariable *builtin_member_row(Checker *c, const BuiltinVariable *block, unsigned name)
{
    const BuiltinVariable *closest = NULL;
    for (const BuiltinVariable *row = first_row(block->block); row < end_of_rows(block->block); row++) {
        if (row->role != ROLE_MEMBER || row->name != name)
            continue;
        if (row->storage != STORAGE_NONE && row->storage != block->storage)
            continue;
        if (!closest || gate_distance(c->language, row->gate) < gate_distance(c->language, closest->gate))
            closest = row;
    }

    return closest && check_is_in(c, gates[closest->gate].stages) ? closest : NULL;
}

/* gl_PointSize keeps its place even where it needs an extension, so that neighbouring stages agree. */
bool builtin_member_is_present(Checker *c, const BuiltinVariable *member)
{
    return gate_is_open(c->language, member->gate) || member->builtin == SpvBuiltInPointSize;
}

MapValue *builtin_block_slot(Checker *c, const BuiltinVariable *row)
{
    assert(row->role == ROLE_BLOCK);
    const Name *name = name_of_known(c->names, row->block);
    return map_slot(c->arena, &c->blocks, map_pair(name->index, row->storage));
}

static uint8_t row_precision(const Checker *c, const BuiltinVariable *row)
{
    if (row->role == ROLE_BLOCK)
        return PRECISION_NONE;

    /* On the desktop the tables' precision counts only for Vulkan, and only if the row names no GLSL version. */
    bool heeds_every_precision = check_has(c, FEATURE_ES_PRECISIONS);
    bool is_unversioned_for_vulkan = !gates[row->gate].glsl.first && language_is_for(c->language, CLIENTS_VULKAN);
    return heeds_every_precision || is_unversioned_for_vulkan ? row->precision : PRECISION_HIGHP;
}

Qualifiers builtin_qualifiers(const Checker *c, const BuiltinVariable *row, unsigned storage)
{
    return (Qualifiers){.flags = row->flags, .storage = (uint8_t)storage, .precision = row_precision(c, row)};
}

/* `storage` and `flags` are those of the block. */
static void push_member(Checker *c, Location at, const BuiltinVariable *row, unsigned storage, uint64_t flags)
{
    Member member = {.name = name_of_known(c->names, row->name), .builtin = row, .at = at};
    member.type = builtin_type(c, at, row);
    member.qualifiers = builtin_qualifiers(c, row, storage);
    member.qualifiers.flags |= flags;
    members_push(c, member);
}

static const Type *block_type(Checker *c, Location at, const BuiltinVariable *block)
{
    uint32_t start = members_begin(c);
    for (const BuiltinVariable *row = first_row(block->block); row < end_of_rows(block->block); row++) {
        bool is_chosen = row->role == ROLE_MEMBER && builtin_member_row(c, block, row->name) == row;
        if (is_chosen && builtin_member_is_present(c, row))
            push_member(c, at, row, block->storage, block->flags);
    }

    Structure *structure = members_take(c, at, name_of_known(c->names, block->block), start);
    structure->is_block = true;
    structure->qualifiers = builtin_qualifiers(c, block, block->storage);
    return type_struct(c->types, structure);
}

/* The symbol of a built-in struct type, such as gl_DepthRangeParameters. It is made once, and bound to its name. */
static Symbol *struct_symbol(Checker *c, Location at, Name *name)
{
    if (name->symbol)
        return name->symbol;

    uint32_t start = members_begin(c);
    for (const BuiltinVariable *row = first_row(name->known); row < end_of_rows(name->known); row++)
        if (row->role == ROLE_FIELD)
            push_member(c, at, row, STORAGE_NONE, 0);
    const Type *type = type_struct(c->types, members_take(c, at, name, start));

    Symbol *symbol = symbol_new(c, SYMBOL_TYPE, at, name, type);
    scope_declare_builtin(symbol);
    return symbol;
}

/* The row's type, or that of its elements if it is an array. */
static const Type *element_type(Checker *c, Location at, const BuiltinVariable *row)
{
    if (row->type.kind == PATTERN_BLOCK)
        return block_type(c, at, row);
    if (row->type.kind == PATTERN_STRUCT)
        return struct_symbol(c, at, name_of_known(c->names, row->block))->type;

    TypePattern element = row->type;
    element.length = 0;
    return type_of_pattern(c, &element);
}

/* 0 for an array that has no size. */
static uint32_t array_length(const Checker *c, const BuiltinVariable *row)
{
    if (row->size_constant && !row->may_be_shorter)
        return (uint32_t)MAX(resource_limit(c, row->size_constant, 0), 1);
    return row->type.length == PATTERN_UNSIZED ? 0 : row->type.length;
}

const Type *builtin_type(Checker *c, Location at, const BuiltinVariable *row)
{
    const Type *type = element_type(c, at, row);
    if (row->type.length)
        type = type_array(c->types, type, array_length(c, row), NULL);
    if (row->flags & QUALIFIER_PER_VIEW)
        type = stage_size_views(c, type_array(c->types, type, 0, NULL), 0);
    return type;
}

void builtin_publish(Checker *c, Symbol *variable, const BuiltinVariable *row)
{
    variable->builtin = row;
    variable->scope = 0;
    if (row->role == ROLE_BLOCK)
        builtin_block_slot(c, row)->pointer = variable;

    if (variable->name)
        scope_declare_builtin(variable);
    else
        block_expose_members(c, variable);

    /* A constant is folded into its uses, and is listed in the unit only for the sake of a capability that it needs. */
    if (row->role != ROLE_CONSTANT || row->need.capabilities[0] != SPIRV_NONE)
        declare_global(c, variable);
}

static Expr *constant_value(Checker *c, Location at, const BuiltinVariable *row, const Type *type)
{
    Value *values;
    Expr *constant = expr_new_constant(c->arena, at, type, &values);
    for (uint32_t i = 0; i < type->components; i++)
        values[i] = value_decode(scalar_number(type->scalar), (uint32_t)resource_limit(c, row->name, i));
    return constant;
}

/* Makes the symbol of a variable, a constant or a block. */
static void instantiate(Checker *c, Location at, const BuiltinVariable *row)
{
    const Type *type = builtin_type(c, at, row);
    Name *name = row->name ? name_of_known(c->names, row->name) : NULL;
    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, name, type);

    bool is_constant = row->role == ROLE_CONSTANT;
    variable->qualifiers = builtin_qualifiers(c, row, is_constant ? STORAGE_CONST : row->storage);
    if (is_constant) {
        variable->value = constant_value(c, at, row, type);
        variable->default_value = variable->value;
    }

    /* SPIR-V has no built-ins for these two, so they are ordinary outputs there. */
    bool is_fragment_color = row->name == KNOWN_GL_FRAGCOLOR || row->name == KNOWN_GL_FRAGDATA;
    if (is_fragment_color && language_is_for(c->language, CLIENTS_SPIRV))
        variable->qualifiers.layout = layout_add(c->arena, NULL, KNOWN_LOCATION, 0, at);

    builtin_publish(c, variable, row);
}

static bool has_local_size(const Unit *unit)
{
    static const LayoutId keys[] = {LAYOUT_LOCAL_SIZE_X,    LAYOUT_LOCAL_SIZE_Y,    LAYOUT_LOCAL_SIZE_Z,
                                    LAYOUT_LOCAL_SIZE_X_ID, LAYOUT_LOCAL_SIZE_Y_ID, LAYOUT_LOCAL_SIZE_Z_ID};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (layout_find(unit->inputs, keys[i]))
            return true;
    return false;
}

/* Each use of gl_WorkGroupSize sees the layouts declared before it, until it has become a specialization constant. */
static void update_workgroup_size(Checker *c, Location at, Symbol *symbol)
{
    if (symbol_is_specialization(symbol))
        return;
    if (!has_local_size(c->unit))
        check_error(c, at, "gl_WorkGroupSize needs a layout(local_size_x = ...) in; before it");

    symbol->value = stage_workgroup_size(c, at);
    symbol->default_value = fold_default(c, symbol->value);
    if (symbol_is_specialization(symbol))
        declare_global(c, symbol);
}

/* Returns the name's symbol, which `row` describes. `owner` is the row that has to be instantiated to bind the name:
 * that of a member's block, or else `row` itself. Returns null for a member that a redeclared block leaves out. */
static Symbol *use_row(Checker *c, Location at, Name *name, const BuiltinVariable *row, const BuiltinVariable *owner)
{
    /* A member's gate is checked where the member is accessed. */
    if (row->role != ROLE_MEMBER)
        gate_require_name(c->language, at, row->gate, row->name);

    bool exists = name->symbol || (owner->role == ROLE_BLOCK && builtin_block_slot(c, owner)->pointer);
    if (!exists)
        instantiate(c, at, owner);

    if (name->known == KNOWN_GL_WORKGROUPSIZE)
        update_workgroup_size(c, at, name->symbol);
    return name->symbol;
}

Symbol *builtin_variable_find(Checker *c, Location at, Name *name)
{
    if (name->symbol && name->symbol->scope != SCOPE_LEVEL_BUILTIN)
        return NULL;

    for (const BuiltinVariable *row = first_row(name->known); row < end_of_rows(name->known); row++) {
        if (row->role == ROLE_FIELD && gate_is_open(c->language, row->gate))
            return struct_symbol(c, at, name);
        if (row->name != name->known)
            continue;

        /* A member has a name of its own only where its block has no instance name. */
        const BuiltinVariable *owner = row;
        if (row->role == ROLE_MEMBER)
            owner = builtin_block_row(c, row->block, KNOWN_NONE, STORAGE_NONE);
        if (owner && gate_is_tolerated(c->language, row->gate))
            return use_row(c, at, name, row, owner);
    }
    return NULL;
}

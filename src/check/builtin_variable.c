/* Built-in variables, constants and blocks (GLSL 7). A row becomes a symbol when a shader first names it. */
#include "check/declarations.h"
#include "check/expressions.h"

static const BuiltinVariable *first_row(unsigned word)
{
    return &builtin_variables[words[word].variables.first];
}

static const BuiltinVariable *end_of_rows(unsigned word)
{
    return first_row(word) + words[word].variables.count;
}

/* On the desktop only what extensions add has a precision of its own. */
static Qualifiers qualifiers_of(const Checker *c, const BuiltinVariable *row, unsigned storage)
{
    uint8_t precision =
        c->language->is_es || (!gates[row->gate].glsl.first && language_is_for(c->language, CLIENTS_VULKAN))
            ? row->precision
            : PRECISION_HIGHP;
    return (Qualifiers){.flags = row->flags,
                        .storage = (uint8_t)storage,
                        .precision = row->role == ROLE_BLOCK ? PRECISION_NONE : precision};
}

/* The row of the block with this name, instance name and storage; STORAGE_NONE stands for any. */
static const BuiltinVariable *find_block(Checker *c, unsigned block, unsigned instance, unsigned storage)
{
    for (const BuiltinVariable *row = first_row(block); row < end_of_rows(block); row++)
        if (row->role == ROLE_BLOCK && row->name == instance && (!storage || row->storage == storage) &&
            gate_is_open(c->language, row->gate))
            return row;
    return NULL;
}

static const BuiltinVariable *find_member(Checker *c, unsigned block, unsigned name)
{
    const BuiltinVariable *found = NULL;
    for (const BuiltinVariable *row = first_row(block); row < end_of_rows(block); row++)
        if (row->role == ROLE_MEMBER && row->name == name &&
            (!found || gate_distance(c->language, row->gate) < gate_distance(c->language, found->gate)))
            found = row;
    return found && language_is_in(c->language, gates[found->gate].stages) ? found : NULL;
}

static MapValue *block_slot(Checker *c, const BuiltinVariable *row)
{
    return map_slot(c->arena, &c->blocks, map_pair(name_of_word(c->names, row->block)->index, row->storage));
}

static void publish(Checker *c, Symbol *variable, const BuiltinVariable *row)
{
    variable->builtin = row;
    variable->scope = 0;
    if (row->role == ROLE_BLOCK)
        block_slot(c, row)->pointer = variable;
    if (variable->name)
        scope_declare_builtin(variable);
    else
        block_expose_members(c, variable);
    if (row->role != ROLE_CONSTANT || row->need.capabilities[0] != SPIRV_NONE)
        declare_global(c, variable);
}

static const Type *member_type(Checker *c, const BuiltinVariable *row)
{
    const Type *type = type_of_pattern(c, &row->type);
    return row->flags & QUALIFIER_PER_VIEW ? stage_size_views(c, type_array(c->types, type, 0, NULL), 0) : type;
}

/* gl_PointSize keeps its place even where it needs an extension, so that neighbouring stages agree. */
static bool is_present(Checker *c, const BuiltinVariable *member)
{
    return gate_is_open(c->language, member->gate) || member->builtin == SpvBuiltInPointSize;
}

static const Type *block_type(Checker *c, Location at, const BuiltinVariable *block)
{
    uint32_t start = members_begin(c);
    for (const BuiltinVariable *row = first_row(block->block); row < end_of_rows(block->block); row++) {
        if (row->role != ROLE_MEMBER || find_member(c, block->block, row->name) != row || !is_present(c, row))
            continue;
        Member member = {.name = name_of_word(c->names, row->name),
                         .type = member_type(c, row),
                         .qualifiers = qualifiers_of(c, row, block->storage),
                         .builtin = row,
                         .at = at};
        member.qualifiers.flags |= block->flags;
        VECTOR_PUSH(c->arena, c->members, member);
    }
    Structure *structure = members_take(c, at, name_of_word(c->names, block->block), start);
    structure->is_block = true;
    structure->qualifiers = qualifiers_of(c, block, block->storage);
    const Type *type = type_struct(c->types, structure);
    return block->type.length ? type_array(c->types, type, 0, NULL) : type;
}

static void instantiate(Checker *c, Location at, const BuiltinVariable *row)
{
    const Type *type = row->role == ROLE_BLOCK ? block_type(c, at, row) : type_of_pattern(c, &row->type);
    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, row->name ? name_of_word(c->names, row->name) : NULL, type);
    variable->qualifiers = qualifiers_of(c, row, row->role == ROLE_CONSTANT ? STORAGE_CONST : row->storage);
    if (row->name == WORD_GL_FRAGCOLOR || row->name == WORD_GL_FRAGDATA)
        variable->qualifiers.layout =
            language_is_for(c->language, CLIENTS_SPIRV) ? layout_add(c->arena, NULL, WORD_LOCATION, 0, at) : NULL;
    if (row->role == ROLE_CONSTANT) {
        Value *values;
        variable->value = variable->default_value = expr_new_constant(c->arena, at, type, &values);
        for (uint32_t i = 0; i < type->components; i++)
            values[i] = value_decode((ScalarId)type->scalar, (uint32_t)resource_limit(c, row->name, i));
    }
    publish(c, variable, row);
}

/* Its value follows the layouts seen so far. */
static void update_workgroup_size(Checker *c, Location at, Symbol *symbol)
{
    if (symbol_is_specialization(symbol))
        return;
    bool is_declared = false;
    for (LayoutId key = LAYOUT_LOCAL_SIZE_X; key <= LAYOUT_LOCAL_SIZE_Z_ID; key++)
        is_declared |= layout_find(c->unit->inputs, key) != NULL;
    check_that(c, is_declared, at, "gl_WorkGroupSize needs a layout(local_size_x = ...) in; before it");
    symbol->value = stage_workgroup_size(c, at);
    symbol->default_value = fold_default(c, symbol->value);
    if (symbol_is_specialization(symbol))
        declare_global(c, symbol);
}

Symbol *builtin_variable_find(Checker *c, Location at, Name *name)
{
    for (const BuiltinVariable *row = first_row(name->word); row < end_of_rows(name->word); row++) {
        const BuiltinVariable *owner = row->role == ROLE_MEMBER ? find_block(c, row->block, 0, STORAGE_NONE) : row;
        if (row->name != name->word || !owner || !gate_is_tolerated(c->language, row->gate))
            continue;
        if (row->role != ROLE_MEMBER)
            gate_require_word(c->language, at, row->gate, row->name);
        if (!name->symbol && (owner->role != ROLE_BLOCK || !block_slot(c, owner)->pointer))
            instantiate(c, at, owner);
        if (name->word == WORD_GL_WORKGROUPSIZE)
            update_workgroup_size(c, at, name->symbol);
        return name->symbol;
    }
    return NULL;
}

/* The same type, but for the size of an array that had none. */
static bool check_redeclared_type(Checker *c, Location at, const Name *name, const Type *builtin, const Type *declared,
                                  Indexing indexing)
{
    bool adds_size = type_is_unsized(builtin) && declared->kind == TYPE_ARRAY && declared->element == builtin->element;
    bool drops_size = type_is_unsized(declared) && builtin->kind == TYPE_ARRAY && declared->element == builtin->element;
    return check_that(c, builtin == declared || adds_size || drops_size || type_is_error(declared), at,
                      "'%N' must be declared as %T", name, builtin) &&
           check_that(c, !adds_size || !declared->length || declared->length >= indexing.least_length, at,
                      "'%N' has been indexed beyond this size", name) &&
           adds_size;
}

bool builtin_variable_redeclare(Checker *c, const Symbol *declared)
{
    Location at = declared->at;
    Symbol *symbol = builtin_variable_find(c, at, declared->name);
    if (!symbol)
        return false;
    Member *member = symbol->kind == SYMBOL_MEMBER ? &symbol->block->type->structure->members[symbol->member] : NULL;
    Qualifiers *qualifiers = member ? &member->qualifiers : &symbol->qualifiers;
    const Type **type = member ? &member->type : &symbol->type;
    bool is_redeclarable = (member ? member->builtin : symbol->builtin)->is_redeclarable ||
                           (c->language->version <= 140 && !c->language->is_es &&
                            c->language->behaviors[EXTENSION_ARB_SEPARATE_SHADER_OBJECTS]);
    if (!check_that(c, is_redeclarable, at, "'%N' cannot be declared again", declared->name) ||
        !check_that(c, declared->qualifiers.storage == qualifiers->storage, at, "'%N' must be declared as '%s'",
                    declared->name, storage_spelling(qualifiers->storage)))
        return true;
    if (check_redeclared_type(c, at, declared->name, *type, declared->type,
                              member ? member->indexing : symbol->indexing))
        *type = declared->type;
    if (declared->qualifiers.layout)
        check_that(c, !symbol->is_used || symbol->is_redeclared, at, "'%N' must be declared before it is used",
                   declared->name);
    symbol->is_redeclared = true;
    qualifiers->flags |= declared->qualifiers.flags;
    for (const LayoutItem *item = declared->qualifiers.layout; item; item = item->next)
        qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, item, (LayoutId)item->row->key);
    return true;
}

static void redeclare_member(Checker *c, const BuiltinVariable *block, Member *member)
{
    const BuiltinVariable *row = member->builtin = find_member(c, block->block, member->name->word);
    if (!check_that(c, row, member->at, "%s has no member '%N'", word_text(block->block), member->name))
        return;
    const Type *type = member_type(c, row);
    if (row->flags & QUALIFIER_PER_VIEW && member->type->depth == type->depth &&
        type_without_arrays(member->type) == type_without_arrays(type))
        member->type = stage_size_views(c, member->type, 0);
    else if (!check_redeclared_type(c, member->at, member->name, type, member->type, (Indexing){0}))
        member->type = type;
    member->qualifiers.flags |= row->flags | block->flags;
    member->qualifiers.precision = qualifiers_of(c, row, STORAGE_NONE).precision;
}

/* A member of an extension that is off may be listed, but does not exist. */
static void drop_absent_members(Checker *c, Type *block)
{
    Structure *structure = block->structure;
    uint32_t count = 0;
    for (uint32_t i = 0; i < structure->member_count; i++)
        if (!structure->members[i].builtin || is_present(c, structure->members[i].builtin))
            structure->members[count++] = structure->members[i];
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
    const Name *name = type->structure->name;
    const BuiltinVariable *row =
        !declared->name || declared->name->word
            ? find_block(c, name->word, declared->name ? declared->name->word : 0, declared->qualifiers.storage)
            : NULL;
    if (!check_that(c, row && (row->type.length != 0) == (declared->type->kind == TYPE_ARRAY), declared->at,
                    "this stage has no '%s %N' of this form", storage_spelling(declared->qualifiers.storage), name) ||
        sources_declared(c, block_slot(c, row)->pointer) ||
        !check_that(c, !block_slot(c, row)->pointer, declared->at,
                    "'%N' can be declared only once, and before it is used", name))
        return true;
    for (uint32_t i = 0; i < type->length; i++)
        redeclare_member(c, row, &type->structure->members[i]);
    members_check_names(c, type);
    drop_absent_members(c, (Type *)type);
    declared->is_redeclared = true;
    declared->qualifiers.flags |= row->flags;
    publish(c, declared, row);
    return true;
}

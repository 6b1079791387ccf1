/* Built-in variables, constants and blocks (GLSL 7). A row becomes a symbol when a shader first names it. */
#include "check/builtin_variable.h"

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
Qualifiers builtin_qualifiers(const Checker *c, const BuiltinVariable *row, unsigned storage)
{
    uint8_t precision =
        c->language->is_es || (!gates[row->gate].glsl.first && language_is_for(c->language, CLIENTS_VULKAN))
            ? row->precision
            : PRECISION_HIGHP;
    return (Qualifiers){.flags = row->flags,
                        .storage = (uint8_t)storage,
                        .precision = row->role == ROLE_BLOCK ? PRECISION_NONE : precision};
}

const BuiltinVariable *builtin_block_row(Checker *c, unsigned block, unsigned instance, unsigned storage)
{
    for (const BuiltinVariable *row = first_row(block); row < end_of_rows(block); row++)
        if (row->role == ROLE_BLOCK && row->name == instance && (!storage || row->storage == storage) &&
            gate_is_open(c->language, row->gate))
            return row;
    return NULL;
}

const BuiltinVariable *builtin_member_row(Checker *c, unsigned block, unsigned name)
{
    const BuiltinVariable *found = NULL;
    for (const BuiltinVariable *row = first_row(block); row < end_of_rows(block); row++)
        if (row->role == ROLE_MEMBER && row->name == name &&
            (!found || gate_distance(c->language, row->gate) < gate_distance(c->language, found->gate)))
            found = row;
    return found && language_is_in(c->language, gates[found->gate].stages) ? found : NULL;
}

MapValue *builtin_block_slot(Checker *c, const BuiltinVariable *row)
{
    return map_slot(c->arena, &c->blocks, map_pair(name_of_word(c->names, row->block)->index, row->storage));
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
    if (row->role != ROLE_CONSTANT || row->need.capabilities[0] != SPIRV_NONE)
        declare_global(c, variable);
}

/* gl_PointSize keeps its place even where it needs an extension, so that neighbouring stages agree. */
bool builtin_member_is_present(Checker *c, const BuiltinVariable *member)
{
    return gate_is_open(c->language, member->gate) || member->builtin == SpvBuiltInPointSize;
}

static void push_member(Checker *c, Location at, const BuiltinVariable *row, unsigned storage, uint64_t flags)
{
    Member member = {.name = name_of_word(c->names, row->name),
                     .type = builtin_type(c, at, row),
                     .qualifiers = builtin_qualifiers(c, row, storage),
                     .builtin = row,
                     .at = at};
    member.qualifiers.flags |= flags;
    VECTOR_PUSH(c->arena, c->members, member);
}

static const Type *block_type(Checker *c, Location at, const BuiltinVariable *block)
{
    uint32_t start = members_begin(c);
    for (const BuiltinVariable *row = first_row(block->block); row < end_of_rows(block->block); row++)
        if (row->role == ROLE_MEMBER && builtin_member_row(c, block->block, row->name) == row &&
            builtin_member_is_present(c, row))
            push_member(c, at, row, block->storage, block->flags);
    Structure *structure = members_take(c, at, name_of_word(c->names, block->block), start);
    structure->is_block = true;
    structure->qualifiers = builtin_qualifiers(c, block, block->storage);
    return type_struct(c->types, structure);
}

/* Made once, and bound to its name like any other struct. */
static Symbol *struct_symbol(Checker *c, Location at, Name *name)
{
    if (name->symbol)
        return name->symbol;
    uint32_t start = members_begin(c);
    for (const BuiltinVariable *row = first_row(name->word); row < end_of_rows(name->word); row++)
        if (row->role == ROLE_FIELD)
            push_member(c, at, row, STORAGE_NONE, 0);
    scope_declare_builtin(
        symbol_new(c, SYMBOL_TYPE, at, name, type_struct(c->types, members_take(c, at, name, start))));
    return name->symbol;
}

const Type *builtin_type(Checker *c, Location at, const BuiltinVariable *row)
{
    TypePattern pattern = row->type;
    pattern.length = 0;
    const Type *type = pattern.kind == PATTERN_BLOCK    ? block_type(c, at, row)
                       : pattern.kind == PATTERN_STRUCT ? struct_symbol(c, at, name_of_word(c->names, row->block))->type
                                                        : type_of_pattern(c, &pattern);
    uint32_t length = row->size_word && !row->may_be_shorter ? (uint32_t)MAX(resource_limit(c, row->size_word, 0), 1)
                      : row->type.length == PATTERN_UNSIZED  ? 0
                                                             : row->type.length;
    if (row->type.length)
        type = type_array(c->types, type, length, NULL);
    return row->flags & QUALIFIER_PER_VIEW ? stage_size_views(c, type_array(c->types, type, 0, NULL), 0) : type;
}

bool builtin_check_length(Checker *c, Location at, const BuiltinVariable *row, uint32_t length)
{
    if (row && row->builtin == SpvBuiltInSampleMask)
        return check_that(c, length <= builtin_sample_mask_length(c), at, "'%s' has at most %u elements",
                          word_text(row->name), builtin_sample_mask_length(c));
    return !row || !row->size_word ||
           check_that(c, (int64_t)length <= resource_limit(c, row->size_word, 0), at, "'%s' has at most %s elements",
                      word_text(row->name), word_text(row->size_word));
}

uint32_t builtin_sample_mask_length(const Checker *c)
{
    return ((uint32_t)MAX(resource_limit(c, WORD_GL_MAXSAMPLES, 0), 1) + 31) / 32;
}

static void instantiate(Checker *c, Location at, const BuiltinVariable *row)
{
    const Type *type = builtin_type(c, at, row);
    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, row->name ? name_of_word(c->names, row->name) : NULL, type);
    variable->qualifiers = builtin_qualifiers(c, row, row->role == ROLE_CONSTANT ? STORAGE_CONST : row->storage);
    if (row->name == WORD_GL_FRAGCOLOR || row->name == WORD_GL_FRAGDATA)
        variable->qualifiers.layout =
            language_is_for(c->language, CLIENTS_SPIRV) ? layout_add(c->arena, NULL, WORD_LOCATION, 0, at) : NULL;
    if (row->role == ROLE_CONSTANT) {
        Value *values;
        variable->value = variable->default_value = expr_new_constant(c->arena, at, type, &values);
        for (uint32_t i = 0; i < type->components; i++)
            values[i] = value_decode((ScalarId)type->scalar, (uint32_t)resource_limit(c, row->name, i));
    }
    builtin_publish(c, variable, row);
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
        const BuiltinVariable *owner =
            row->role == ROLE_MEMBER ? builtin_block_row(c, row->block, 0, STORAGE_NONE) : row;
        if (row->role == ROLE_FIELD && gate_is_open(c->language, row->gate))
            return struct_symbol(c, at, name);
        if (row->name != name->word || !owner || !gate_is_tolerated(c->language, row->gate))
            continue;
        if (row->role != ROLE_MEMBER)
            gate_require_word(c->language, at, row->gate, row->name);
        if (!name->symbol && (owner->role != ROLE_BLOCK || !builtin_block_slot(c, owner)->pointer))
            instantiate(c, at, owner);
        if (name->word == WORD_GL_WORKGROUPSIZE)
            update_workgroup_size(c, at, name->symbol);
        return name->symbol;
    }
    return NULL;
}

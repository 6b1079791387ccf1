/* A stage made of several sources (GLSL 4.3, 4.3.9). Each source has a global scope of its own, but a variable, block
 * or struct that an earlier source has declared is that same one. Functions are shared through their overload sets. */
#include "check/checker.h"

#include <assert.h>

struct EarlierSources {
    Map globals;       /* symbols, by the index of their name */
    Map redeclared_in; /* the last source to declare a built-in again, by the symbol's index */
    uint32_t source;   /* the one being read, counting from 0 */
    Location last_end; /* of the source before it */
};

static struct EarlierSources *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->earlier_sources);
}

static bool is_declared_by_shader(const Name *name)
{
    return name->symbol && name->symbol->scope > SCOPE_LEVEL_BUILTIN;
}

/* Leaves a name with only its built-in meaning, and keeps in `globals` what the source declared it as. */
static void forget_name(Checker *c, Map *globals, Name *name)
{
    if (is_declared_by_shader(name))
        map_slot(c->arena, globals, name->index)->pointer = name->symbol;
    while (is_declared_by_shader(name))
        name->symbol = name->symbol->shadowed;
    name->macro = NULL;
}

void checker_forget_source(Checker *c)
{
    Map *globals = &state(c)->globals;
    for (uint32_t i = 0; i < c->names->capacity; i++)
        if (c->names->slots[i])
            forget_name(c, globals, c->names->slots[i]);

    state(c)->source++;
    state(c)->last_end = c->unit->end;
    c->scopes.count = 0;
    c->language->progress = PROGRESS_AT_START;
    c->declared.count = 0;
    c->earlier_symbol_count = c->unit->symbol_count;
    c->earlier_function_count = c->unit->functions.count;
    memset((void *)c->defaults, 0, sizeof c->defaults);
    memset(c->language->behaviors, BEHAVIOR_DISABLE, sizeof c->language->behaviors);

    if (!check_has(c, FEATURE_SEVERAL_SOURCES)) {
        check_error(c, c->unit->end, "in ES a stage has only one source");
        c->unit->merge_errors++;
    }
}

Symbol *sources_find(const Checker *c, const Name *name, SymbolKind kind)
{
    if (c->earlier_symbol_count == 0 || !name)
        return NULL;
    if (!check_is_global(c) || scope_find_here(c, name))
        return NULL;

    Symbol *earlier = map_get(&c->earlier_sources->globals, name->index).pointer;
    return earlier && earlier->kind == kind ? earlier : NULL;
}

/* Whether `layout` agrees with each entry of `other`. An entry that it lacks holds for both declarations, except that
 * both must give the order of matrices. */
static bool layout_agrees_with(const LayoutItem *layout, const LayoutItem *other)
{
    for (; other; other = other->next) {
        const LayoutItem *own = layout_find(layout, (LayoutId)other->row->key);
        if (!own && other->row->key == LAYOUT_ORDER)
            return false;
        if (own && (own->row->id != other->row->id || own->value != other->value))
            return false;
    }
    return true;
}

static bool qualifiers_agree(const Qualifiers *a, const Qualifiers *b)
{
    if (a->storage != b->storage || a->flags != b->flags)
        return false;
    return layout_agrees_with(a->layout, b->layout) && layout_agrees_with(b->layout, a->layout);
}

/* Structs are compared by their names and members. An array without a size agrees with any size. */
static bool types_agree(const Type *a, const Type *b)
{
    if (a == b)
        return true;

    if (a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY) {
        bool sizes_agree = type_is_unsized(a) || type_is_unsized(b) || a->length == b->length;
        return sizes_agree && types_agree(a->element, b->element);
    }

    if (a->kind != TYPE_STRUCT || b->kind != TYPE_STRUCT)
        return false;
    if (a->structure->name != b->structure->name || a->length != b->length)
        return false;

    for (uint32_t i = 0; i < a->length; i++) {
        const Member *x = &a->structure->members[i];
        const Member *y = &b->structure->members[i];
        if (x->name != y->name || !types_agree(x->type, y->type) || !qualifiers_agree(&x->qualifiers, &y->qualifiers))
            return false;
    }
    return true;
}

const Type *sources_merge_struct(Checker *c, const Type *type)
{
    if (type->kind != TYPE_STRUCT)
        return type;

    const Symbol *earlier = sources_find(c, type->structure->name, SYMBOL_TYPE);
    return earlier && types_agree(earlier->type, type) ? earlier->type : type;
}

/* What a message calls the first thing in which two declarations differ; null if they agree. */
static const char *find_difference(const Symbol *variable, const Symbol *earlier)
{
    const Type *type = variable->type;
    if (!types_agree(type, earlier->type))
        return "type";
    if (earlier->kind == SYMBOL_MEMBER)
        return NULL;

    if (!qualifiers_agree(&variable->qualifiers, &earlier->qualifiers))
        return "qualifiers";
    if ((variable->name == NULL) != (earlier->name == NULL))
        return "instance name";
    if (type->kind == TYPE_ARRAY && type->length && type->length < earlier->indexing.least_length)
        return "size";
    if (variable->value && earlier->value && !expr_is_same(variable->value, earlier->value))
        return "initialiser";

    /* A const that the entry point computes keeps no value to compare. */
    if (variable->is_computed || earlier->is_computed)
        return "initialiser";
    return NULL;
}

/* If `type` is an array without a size, gives it that of `other`. */
static const Type *with_size_of(Checker *c, const Type *type, const Type *other)
{
    if (!type_is_unsized(type))
        return type;

    assert(other->kind == TYPE_ARRAY);
    return type_array(c->types, type->element, other->length, other->size);
}

/* Adds to the earlier declaration what only the later one gives: array sizes, an initialiser and layout qualifiers. */
static void complete_earlier(Checker *c, Symbol *earlier, const Symbol *later)
{
    earlier->type = with_size_of(c, earlier->type, later->type);
    if (!earlier->value)
        earlier->value = later->value;

    Qualifiers *qualifiers = &earlier->qualifiers;
    for (const LayoutItem *item = later->qualifiers.layout; item; item = item->next)
        qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, item, (LayoutId)item->row->key);

    const Type *block = type_without_arrays(earlier->type);
    if (!type_is_block(block))
        return;

    const Type *later_block = type_without_arrays(later->type);
    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->structure->members[i];
        member->type = with_size_of(c, member->type, type_part(later_block, i));
    }
}

Symbol *sources_merge_variable(Checker *c, const Symbol *variable, Symbol *earlier)
{
    if (!sources_declared(c, earlier) || type_is_error(variable->type) || type_is_error(earlier->type))
        return NULL;

    const char *difference = find_difference(variable, earlier);
    if (difference) {
        check_error(c, variable->at, "this differs in its %s from the same declaration in another source", difference);
        report_note(c->diagnostics, earlier->at, "the other declaration");
        c->unit->merge_errors++;
        return NULL;
    }

    if (earlier->kind == SYMBOL_VARIABLE)
        complete_earlier(c, earlier, variable);

    if (variable->name)
        variable->name->symbol = earlier;
    else
        block_expose_members(c, earlier);
    return earlier;
}

/* Built-ins that the sources declare again */

static bool have_same_member_names(const Type *a, const Type *b)
{
    for (uint32_t i = 0; i < a->length; i++)
        if (type_find_member(b, a->structure->members[i].name) < 0)
            return false;
    return a->length == b->length;
}

void sources_redeclare_builtin(Checker *c, const Symbol *declared, const Symbol *builtin)
{
    if (!sources_declared(c, builtin))
        return;
    map_slot(c->arena, &state(c)->redeclared_in, builtin->index)->number = state(c)->source;

    const Type *block = type_without_arrays(builtin->type);
    const Type *declared_block = type_without_arrays(declared->type);
    if (type_is_block(block) && type_is_block(declared_block) && !have_same_member_names(block, declared_block)) {
        check_error(c, declared->at, "another source uses %N with other members", block->structure->name);
        c->unit->merge_errors++;
    }
}

/* Whether the source that has just been read uses a built-in that only an earlier source has declared again. */
static bool lacks_redeclaration(Checker *c, const Symbol *variable)
{
    if (!variable->builtin || !variable->is_redeclared || !sources_declared(c, variable))
        return false;
    if (map_get(&state(c)->redeclared_in, variable->index).number == state(c)->source)
        return false;
    return variable->last_user && variable->last_user->at > state(c)->last_end;
}

/* GLSL 4.4.1.3, 4.4.2.3 and 7.5. */
void sources_check_builtins(Checker *c)
{
    static const char message[] = "another source declares %N again, so this one must too";

    for (uint32_t i = 0; c->earlier_symbol_count && i < c->unit->globals.count; i++) {
        const Symbol *variable = c->unit->globals.items[i];
        if (!lacks_redeclaration(c, variable))
            continue;

        const Type *element = type_without_arrays(variable->type);
        const Name *name = type_is_block(element) ? element->structure->name : variable->name;
        Location at = variable->last_user->at;
        if (name->known == KNOWN_GL_FRAGDEPTH) {
            report_warning(c->diagnostics, WARNING_PORTABILITY, at, message, name);
        } else if (name->known == KNOWN_GL_FRAGCOORD || type_is_block(element)) {
            check_error(c, at, message, name);
            c->unit->merge_errors++;
        }
    }
}

void sources_check_members(Checker *c, const Symbol *block)
{
    for (uint32_t i = 0; i < block->type->length; i++) {
        const Member *member = &block->type->structure->members[i];
        const Symbol *earlier = sources_find(c, member->name, SYMBOL_MEMBER);
        if (earlier && earlier->block->qualifiers.storage == block->qualifiers.storage) {
            check_error(c, member->at, "'%N' is a member of another block in another source", member->name);
            c->unit->merge_errors++;
        }
    }
}

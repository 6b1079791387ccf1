/* A stage made of several sources (GLSL 4.3, 4.3.9). Each has a global scope of its own, and a variable, block or
 * struct that another has already declared is that same one. Functions are shared through their sets of overloads. */
#include "check/declarations.h"

void checker_forget_source(Checker *c)
{
    for (uint32_t i = 0; i < c->names->capacity; i++) {
        Name *name = c->names->slots[i];
        if (name && name->symbol && name->symbol->scope > 0)
            map_slot(c->arena, &c->earlier_globals, name->index)->pointer = name->symbol;
        while (name && name->symbol && name->symbol->scope > 0)
            name->symbol = name->symbol->shadowed;
        if (name)
            name->macro = NULL;
    }
    c->scopes.count = c->declared.count = 0;
    c->earlier_symbol_count = c->unit->symbol_count;
    c->earlier_function_count = c->unit->functions.count;
    memset((void *)c->defaults, 0, sizeof c->defaults);
    memset(c->language->behaviors, BEHAVIOR_DISABLE, sizeof c->language->behaviors);
    c->unit->merge_errors += !check_that(c, !c->language->is_es, c->unit->end, "in ES a stage has only one source");
}

Symbol *sources_find(const Checker *c, const Name *name, SymbolKind kind)
{
    Symbol *earlier = c->earlier_symbol_count && name && check_is_global(c) && !scope_find_here(c, name)
                          ? map_get(&c->earlier_globals, name->index).pointer
                          : NULL;
    return earlier && earlier->kind == kind ? earlier : NULL;
}

static bool has_layout_of(const LayoutItem *layout, const LayoutItem *other)
{
    for (; other; other = other->next) {
        const LayoutItem *own = layout_find(layout, (LayoutId)other->row->key);
        if (own ? own->row->id != other->row->id || own->value != other->value : other->row->key == LAYOUT_ORDER)
            return false;
    }
    return true;
}

/* A layout qualifier that only one of them gives holds for both. */
static bool have_same_qualifiers(const Qualifiers *a, const Qualifiers *b)
{
    return a->storage == b->storage && a->flags == b->flags && has_layout_of(a->layout, b->layout) &&
           has_layout_of(b->layout, a->layout);
}

static bool have_same_type(const Type *a, const Type *b)
{
    if (a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY)
        return (!a->length || !b->length || a->length == b->length) && have_same_type(a->element, b->element);
    if (a == b || a->kind != TYPE_STRUCT || b->kind != TYPE_STRUCT)
        return a == b;
    bool is_same = a->structure->name == b->structure->name && a->length == b->length;
    for (uint32_t i = 0; is_same && i < a->length; i++) {
        const Member *x = &a->structure->members[i], *y = &b->structure->members[i];
        is_same = x->name == y->name && have_same_type(x->type, y->type) &&
                  have_same_qualifiers(&x->qualifiers, &y->qualifiers);
    }
    return is_same;
}

const Type *sources_merge_struct(Checker *c, const Type *type)
{
    const Symbol *earlier = type->kind == TYPE_STRUCT ? sources_find(c, type->structure->name, SYMBOL_TYPE) : NULL;
    return earlier && have_same_type(earlier->type, type) ? earlier->type : type;
}

/* Null if the two agree. */
static const char *find_difference(const Symbol *variable, const Symbol *earlier)
{
    const Type *type = variable->type;
    if (!have_same_type(type, earlier->type))
        return "type";
    if (earlier->kind == SYMBOL_MEMBER)
        return NULL;
    if (!have_same_qualifiers(&variable->qualifiers, &earlier->qualifiers))
        return "qualifiers";
    if (!variable->name != !earlier->name)
        return "instance name";
    if (type->kind == TYPE_ARRAY && type->length && type->length < earlier->indexing.least_length)
        return "size";
    return variable->value && earlier->value && !expr_is_same(variable->value, earlier->value) ? "initialiser" : NULL;
}

static const Type *with_size_of(Checker *c, const Type *type, const Type *other)
{
    return type_is_unsized(type) ? type_array(c->types, type->element, other->length, other->size) : type;
}

static void adopt(Checker *c, Symbol *earlier, const Symbol *variable)
{
    const Type *block = type_without_arrays(earlier->type);
    earlier->type = with_size_of(c, earlier->type, variable->type);
    earlier->value = earlier->value ? earlier->value : variable->value;
    for (const LayoutItem *item = variable->qualifiers.layout; item; item = item->next)
        earlier->qualifiers.layout =
            layout_inherit(c->arena, earlier->qualifiers.layout, item, (LayoutId)item->row->key);
    for (uint32_t i = 0; type_is_block(block) && i < block->length; i++)
        block->structure->members[i].type =
            with_size_of(c, block->structure->members[i].type, type_part(type_without_arrays(variable->type), i));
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
        adopt(c, earlier, variable);
    if (variable->name)
        variable->name->symbol = earlier;
    else
        block_expose_members(c, earlier);
    return earlier;
}

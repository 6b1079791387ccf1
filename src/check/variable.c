/* Declaring variables and constants (GLSL 4.3). */
#include "check/declarations.h"
#include "check/expressions.h"
#include "check/statements.h"

void declare_global(Checker *c, Symbol *variable)
{
    const LayoutItem *layout = variable->qualifiers.layout;
    c->unit->has_feedback |= layout_find(layout, LAYOUT_XFB_BUFFER) || layout_find(layout, LAYOUT_XFB_OFFSET) ||
                             layout_find(layout, LAYOUT_XFB_STRIDE);
    if (!variable->builtin || variable->is_redeclared)
        stage_inherit_output(c, &variable->qualifiers);
    c->unit->has_streams |= layout_value_or(variable->qualifiers.layout, LAYOUT_STREAM, 0) != 0;
    c->unit->shared_block_count +=
        variable->qualifiers.storage == STORAGE_SHARED && type_is_block(type_without_arrays(variable->type));
    stage_size_array(c, variable);
    claim_for_global(c, variable);
    VECTOR_PUSH(c->arena, c->unit->globals, variable);
}

static Qualifiers settle_qualifiers(Checker *c, const Head *head, Location at, const Type *type, bool is_builtin)
{
    Qualifiers qualifiers = head->qualifiers;
    if (storage_is(qualifiers.storage, STORAGES_IN | STORAGES_OUT) && check_is_global(c))
        check_require(c, at, FEATURE_STAGE_IN_OUT);
    if (storage_is(qualifiers.storage, STORAGES_ATTRIBUTE | STORAGES_VARYING))
        qualifiers.storage =
            qualifiers.storage == STORAGE_VARYING && !check_is_in(c, STAGES_FRAGMENT) ? STORAGE_OUT : STORAGE_IN;
    qualifiers.layout = layout_settle(c, qualifiers.layout, qualifiers.storage, TARGET_VARIABLE);
    if (!is_builtin)
        qualifiers.precision = precision_resolve(c, at, type, qualifiers.precision);
    return qualifiers;
}

static void set_constant_id(Checker *c, Symbol *variable, const LayoutItem *id, Expr *value)
{
    MapValue *owner = map_slot(c->arena, &c->constant_ids, id->value);
    check_that(c, !owner->pointer || owner->pointer == sources_find(c, variable->name, SYMBOL_VARIABLE), id->at,
               "constant_id %u is already used", id->value);
    owner->pointer = owner->pointer ? owner->pointer : variable;
    check_that(c, value->type->kind == TYPE_SCALAR, id->at, "only a scalar can have a constant_id");
    check_that(c, expr_is_constant(value), id->at,
               "a constant_id needs a plain default, not one that follows from another specialization constant");
    variable->value = fold_default(c, value);
    variable->default_value = expr_copy(c->arena, variable->value);
}

/* False if the value has to be stored at run time. */
static bool initialize_constant(Checker *c, Symbol *variable, Expr *value)
{
    const LayoutItem *id = layout_find(variable->qualifiers.layout, LAYOUT_CONSTANT_ID);
    if (!expr_is_constant_or_specialization(value)) {
        if (check_is_global(c)
                ? !check_that(c, value->kind == EXPR_NULL, value->at, "a global const needs a constant initialiser")
                : !check_require(c, value->at, FEATURE_VARIABLE_CONST))
            variable->type = c->types->error;
        return false;
    }
    if (id) {
        set_constant_id(c, variable, id, value);
    } else {
        variable->value = value;
        variable->default_value = fold_default(c, value);
    }
    if (symbol_is_specialization(variable) && !sources_find(c, variable->name, SYMBOL_VARIABLE))
        declare_global(c, variable);
    return true;
}

static bool initialize_global(Checker *c, Symbol *variable, Expr *value)
{
    unsigned storage = variable->qualifiers.storage;
    bool is_constant = (expr_is_constant(value) && value->type->kind != TYPE_REFERENCE) || value->kind == EXPR_NULL;
    if (storage == STORAGE_UNIFORM)
        is_constant = check_require(c, value->at, FEATURE_UNIFORM_INITIALIZERS) &&
                      check_that(c, is_constant, value->at, "a uniform's initialiser must be constant");
    else if (storage)
        is_constant = check_that(c, storage == STORAGE_SHARED && value->kind == EXPR_NULL, value->at,
                                 "this %s variable cannot have an initialiser", storage_spelling(storage));
    else if (!is_constant && !(value->flags & IS_SPECIALIZATION))
        check_require(c, value->at, FEATURE_VARIABLE_GLOBALS);
    variable->value = is_constant ? value : NULL;
    return is_constant;
}

/* Returns what is left to assign at run time. */
static Expr *initialize(Checker *c, Symbol *variable, Expr *initializer)
{
    bool is_const = variable->qualifiers.storage == STORAGE_CONST;
    if (!initializer && is_const)
        variable->type = check_error(c, variable->at, "a const needs an initialiser")->type;
    if (!initializer)
        return NULL;
    Expr *value = expr_initializer(c, variable->type, initializer);
    if (!expr_is_error(value) || is_const || variable->type->holds & HOLDS_UNSIZED)
        variable->type = value->type;
    if (expr_is_error(value) || (is_const ? initialize_constant(c, variable, value)
                                          : check_is_global(c) && initialize_global(c, variable, value)))
        return NULL;
    return value;
}

/* On the desktop, an array without a size may be declared again with one. */
static bool sizes_earlier_array(Checker *c, const Symbol *variable)
{
    Symbol *earlier = scope_find_here(c, variable->name);
    const Type *type = variable->type;
    if (!earlier || earlier->kind != SYMBOL_VARIABLE || earlier->type->kind != TYPE_ARRAY || type->kind != TYPE_ARRAY ||
        earlier->type->element != type->element || earlier->qualifiers.storage != variable->qualifiers.storage)
        return false;
    if (earlier->type->length)
        return unit_is_arrayed(c->unit, &variable->qualifiers) && (!type->length || type == earlier->type);
    if (check_that(c, !type->length || type->length >= earlier->indexing.least_length, variable->at,
                   "'%N' has been indexed beyond this size", variable->name))
        earlier->type = type;
    return true;
}

Head *declare_variable(Checker *c, Head *head, Location at, Name *name, uint32_t sizes, Expr *initializer)
{
    uint32_t errors = c->diagnostics->error_count;
    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, name, type_with_sizes(c, at, head->type, sizes));
    bool is_builtin = words[name->word].variables.count && check_is_global(c) && !head->qualifiers.intrinsics;
    variable->qualifiers = settle_qualifiers(c, head, at, variable->type, is_builtin);
    layout_check_owner(c, variable->qualifiers.layout, name);
    if (variable->type->kind == TYPE_VOID)
        variable->type = check_error(c, at, "a variable cannot be void")->type;
    if (!initializer && ((is_builtin && builtin_variable_redeclare(c, variable)) || sizes_earlier_array(c, variable)))
        return head;
    if (relaxed_declare(c, variable, initializer))
        return head;
    Expr *value = initialize(c, variable, initializer);
    if (!type_is_error(variable->type))
        variable_check(c, variable);
    if (variable->type->holds & HOLDS_COUNTER && !sources_find(c, name, SYMBOL_VARIABLE))
        claim_counters(c, &variable->qualifiers, at, type_element_count(variable->type));
    variable->is_faulty = c->diagnostics->error_count > errors;
    Symbol *merged = sources_merge_variable(c, variable, sources_find(c, name, SYMBOL_VARIABLE));
    if (merged && value)
        head->statements = stmt_append(head->statements, stmt_declare(c, merged, value));
    if (merged || !scope_declare(c, variable) || variable->default_value)
        return head;
    /* A jump to a later case can pass over this declaration. */
    variable->needs_address |= VECTOR_LAST(c->scopes).kind == SCOPE_SWITCH;
    if (check_is_global(c))
        declare_global(c, variable);
    else if (type_is_unsized(variable->type))
        VECTOR_PUSH(c->arena, c->unit->unsized_locals, variable);
    if (value || !check_is_global(c))
        head->statements = stmt_append(head->statements, stmt_declare(c, variable, value));
    return head;
}

Stmt *declaration_end(Checker *c, Head *head)
{
    return head->statements && head->statements->next ? stmt_group(c, head->at, head->statements) : head->statements;
}

void declare_at_top(Checker *c, Stmt *statements)
{
    c->unit->initializer.body = stmt_append(c->unit->initializer.body, statements);
}

void declare_type_alone(Checker *c, Expr *expr)
{
    check_that(c, expr->kind == EXPR_TYPE || expr_is_error(expr), expr->at,
               "expected a declaration; statements belong in a function");
}

static bool is_used(const Symbol *symbol)
{
    return symbol && (symbol->kind == SYMBOL_MEMBER ? symbol->block->type->structure->members[symbol->member].is_used
                                                    : symbol->is_used);
}

/* Naming a variable to qualify it is no use of it. */
static void mark_unused(const Expr *named)
{
    if (named->kind == EXPR_MEMBER)
        expr_member_of(named)->is_used = false;
    else
        named->symbol->is_used = false;
}

void declare_again(Checker *c, const Head *head, Location at, Name *name)
{
    bool was_used = is_used(name->symbol);
    Expr *named = expr_name(c, at, name);
    if (!was_used && expr_variable(named))
        mark_unused(named);
    const Qualifiers *added = &head->qualifiers;
    if (expr_is_error(named = expr_operand(c, named)) || expr_is_constant(named) ||
        !check_that(c, !added->storage && !added->precision && !added->layout, at,
                    "'%N' can only be declared again as invariant or precise", name) ||
        !qualifier_check_flags(c, at, added->flags, QUALIFIER_INVARIANT | QUALIFIER_PRECISE,
                               "a variable that is already declared"))
        return;
    bool may_be_input = c->language->version < (c->language->is_es ? 300U : 420U) && !check_is_in(c, STAGES_VERTEX);
    if (added->flags & QUALIFIER_INVARIANT)
        check_that(c,
                   storage_is(expr_qualifiers(named).storage, STORAGES_OUT | (may_be_input ? STORAGES_IN : 0)) &&
                       check_is_global(c),
                   at, "only an output can be invariant, and only outside any function");
    if (added->flags & QUALIFIER_INVARIANT && was_used)
        check_error(c, at, "'%N' must be made invariant before it is used", name);
    (named->kind == EXPR_MEMBER ? &expr_member_of(named)->qualifiers : &named->symbol->qualifiers)->flags |=
        added->flags;
}

void declare_without_names(Checker *c, Head *head, Expr *type)
{
    Qualifiers qualifiers = head->qualifiers;
    Name *name = type->kind == EXPR_NAME ? type->name : NULL;
    if (name &&
        layout_find(layout_settle(c, qualifiers.layout, qualifiers.storage, TARGET_BLOCK), LAYOUT_BUFFER_REFERENCE)) {
        declare_reference(c, type->at, name);
    } else if (name) {
        declare_again(c, head, type->at, name);
    } else if (type->type->kind != TYPE_REFERENCE || !qualifiers.layout) {
        qualifiers.layout = layout_settle(c, qualifiers.layout, qualifiers.storage, TARGET_VARIABLE);
        storage_check(c, type->at, &qualifiers);
        if (type->type->holds & HOLDS_COUNTER)
            claim_counters(c, &qualifiers, type->at, 0);
    }
}

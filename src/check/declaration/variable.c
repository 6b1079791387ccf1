/* Declaring variables and constants (GLSL 4.3). */
#include "check/builtin/builtin.h"
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/qualifier/qualifier.h"
#include "check/relaxed/relaxed.h"

/* `attribute` and `varying` are the older spellings of `in` and `out`. */
static uint8_t modern_storage(const Checker *c, uint8_t storage)
{
    if (storage == STORAGE_ATTRIBUTE)
        return STORAGE_IN;
    if (storage == STORAGE_VARYING)
        return check_is_in(c, STAGES_FRAGMENT) ? STORAGE_IN : STORAGE_OUT;
    return storage;
}

/* Gives one variable its own qualifiers, from those that the whole declaration shares. */
static void settle_qualifiers(Checker *c, Symbol *variable, const Head *head, bool has_builtin_name)
{
    Qualifiers *qualifiers = &variable->qualifiers;
    *qualifiers = head->qualifiers;

    if (storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT) && check_is_global(c))
        check_require(c, variable->at, FEATURE_STAGE_IN_OUT);
    qualifiers->storage = modern_storage(c, qualifiers->storage);

    qualifiers->layout = layout_settle_for(c, qualifiers, TARGET_VARIABLE, variable->type);
    if (!has_builtin_name)
        qualifiers->precision = precision_resolve(c, variable->at, variable->type, qualifiers->precision);
    layout_check_owner(c, qualifiers->layout, variable->name);
}

/* Whether the two are arrays that differ in their outermost size at most. */
static bool are_same_array(const Symbol *a, const Symbol *b)
{
    if (a->type->kind != TYPE_ARRAY || b->type->kind != TYPE_ARRAY)
        return false;
    return a->type->element == b->type->element && a->qualifiers.storage == b->qualifiers.storage;
}

/* An array without a size may be declared again with one (GLSL 4.1.9). Returns whether this is such a declaration. */
static bool redeclare_array(Checker *c, const Symbol *variable)
{
    Symbol *earlier = scope_find_here(c, variable->name);
    if (!earlier || earlier->kind != SYMBOL_VARIABLE || !are_same_array(earlier, variable))
        return false;
    index_use(c->language->index, NOTE_SYMBOL, variable->at, variable->name, earlier);

    /* An array with an element for each vertex may have got its size from a layout, and not from its declaration. */
    const Type *type = variable->type;
    if (earlier->type->length)
        return unit_is_arrayed(c->unit, &variable->qualifiers) && (!type->length || type == earlier->type);

    if (type->length && type->length < earlier->indexing.least_length)
        check_error(c, variable->at, "'%N' has been indexed beyond this size", variable->name);
    else
        earlier->type = type;
    return true;
}

/* Returns whether the declaration is about a variable that already exists, and so adds none. */
static bool redeclare(Checker *c, const Symbol *variable, bool has_builtin_name)
{
    if (!has_builtin_name || !builtin_variable_redeclare(c, variable))
        return redeclare_array(c, variable);

    sources_redeclare_builtin(c, variable, variable->name->symbol);
    return true;
}

/* Whether the variable has an initialiser that gives a size to an array of its name that has none. */
static bool sizes_earlier_array(const Checker *c, const Symbol *variable)
{
    const Symbol *earlier = scope_find_here(c, variable->name);
    if (!earlier || earlier->kind != SYMBOL_VARIABLE)
        return false;
    return are_same_array(earlier, variable) && type_is_unsized(earlier->type) && !type_is_unsized(variable->type);
}

/* Moves the size and the initialiser of such a declaration to the earlier array. Returns the statement that it needs,
 * or null. */
static Stmt *initialize_earlier_array(Checker *c, const Symbol *variable, Expr *value)
{
    Symbol *earlier = scope_find_here(c, variable->name);
    redeclare_array(c, variable);
    if (earlier->type != variable->type)
        return NULL;

    earlier->value = variable->value;
    if (!value)
        return NULL;

    Expr *assignment = expr_assign(c, variable->at, OP_NONE, expr_of_symbol(c, variable->at, earlier), value);
    return stmt_new(c, (Stmt){.kind = STMT_EXPRESSION, .at = variable->at, .value = assignment});
}

/* Adds a checked variable to its scope and to the unit. `value` is what to assign to it at run time, or null. Returns
 * the statement that declares it, or null if it needs none. */
static Stmt *add_variable(Checker *c, Symbol *variable, Expr *value)
{
    Symbol *merged = sources_merge_variable(c, variable, sources_find(c, variable->name, SYMBOL_VARIABLE));
    if (merged)
        return value ? stmt_declare(c, merged, value) : NULL;

    if (sizes_earlier_array(c, variable))
        return initialize_earlier_array(c, variable, value);
    if (!scope_declare(c, variable))
        return NULL;

    /* A constant has no storage: each use stands for its value. */
    if (variable->default_value)
        return NULL;

    if (check_is_global(c)) {
        declare_global(c, variable);
        return value ? stmt_declare(c, variable, value) : NULL;
    }

    /* A jump to a later case can pass over this declaration, so its initial value cannot stand in for it. */
    if (VECTOR_LAST(c->scopes).kind == SCOPE_SWITCH)
        variable->needs_address = true;
    if (type_is_unsized(variable->type))
        VECTOR_PUSH(c->arena, c->unit->unsized_locals, variable);
    return stmt_declare(c, variable, value);
}

Head *declare_variable(Checker *c, Head *head, Location at, Name *name, uint32_t sizes, Expr *initializer)
{
    uint32_t errors_before = c->diagnostics->error_count;
    bool has_builtin_name =
        known_names[name->known].variables.count && check_is_global(c) && !head->qualifiers.intrinsics;

    Symbol *variable = symbol_new(c, SYMBOL_VARIABLE, at, name, type_with_sizes(c, at, head->type, sizes));
    settle_qualifiers(c, variable, head, has_builtin_name);
    if (variable->type->kind == TYPE_VOID) {
        check_error(c, at, "a variable cannot be void");
        variable->type = c->types->error;
    }

    function_check_global_name(c, at, name);
    if (!initializer && redeclare(c, variable, has_builtin_name))
        return head;
    if (relaxed_declare(c, variable, initializer))
        return head;

    Expr *value = variable_initialize(c, variable, initializer);
    if (!type_is_error(variable->type))
        variable_check(c, variable);
    if (variable->type->holds & HOLDS_COUNTER && !sources_find(c, name, SYMBOL_VARIABLE))
        claim_counters(c, &variable->qualifiers, at, type_element_count(variable->type));
    variable->is_faulty = c->diagnostics->error_count > errors_before;

    Stmt *declaration = add_variable(c, variable, value);
    head->statements = stmt_append(head->statements, declaration);
    return head;
}

Stmt *declaration_end(Checker *c, Head *head)
{
    unsuffixed_report_range(c);

    bool has_several = head->statements && head->statements->next;
    return has_several ? stmt_group(c, head->at, head->statements) : head->statements;
}

void declare_at_top(Checker *c, Stmt *statements)
{
    c->unit->initializer.body = stmt_append(c->unit->initializer.body, statements);
}

/* Declaring and defining functions (GLSL 6.1). Each prototype or definition starts as a Function of its own, called its
 * signature here. The first with given parameter types joins the name's overload set, and is the one that calls refer
 * to; later ones are merged into it. */
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/lookup/lookup.h"
#include "check/qualifier/qualifier.h"

#include <assert.h>

struct Functions {
    Map overload_sets;           /* the latest SYMBOL_FUNCTION of each name, whether or not it is still in scope */
    uint32_t errors_before_body; /* of the function that is being defined */
};

static struct Functions *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->functions);
}

/* A parameter of the error type matches nothing. */
static bool have_same_parameter_types(const Function *a, const Function *b)
{
    if (a->parameters.count != b->parameters.count)
        return false;

    for (uint32_t i = 0; i < a->parameters.count; i++) {
        const Type *type = a->parameters.items[i]->type;
        if (type != b->parameters.items[i]->type || type_is_error(type))
            return false;
    }
    return true;
}

static bool have_same_parameter_qualifiers(const Function *a, const Function *b)
{
    assert(a->parameters.count == b->parameters.count);

    for (uint32_t i = 0; i < a->parameters.count; i++) {
        const Qualifiers *in_a = &a->parameters.items[i]->qualifiers;
        const Qualifiers *in_b = &b->parameters.items[i]->qualifiers;
        bool differ_in_const = (in_a->flags ^ in_b->flags) & QUALIFIER_CONST_IN;
        if (in_a->storage != in_b->storage || in_a->precision != in_b->precision || differ_in_const)
            return false;
    }
    return true;
}

static void check_agreement(Checker *c, const Function *earlier, const Function *later)
{
    if (earlier->result == later->result && have_same_parameter_qualifiers(earlier, later))
        return;

    check_error(c, later->at, "'%N' was declared with another result, or other qualifiers on its parameters",
                later->name);
    report_note(c->diagnostics, earlier->at, "the earlier declaration");
}

/* `precise` and `nonuniformEXT` hold if any declaration of the function has them. Both lists of parameters get them,
 * since a definition's list replaces the prototype's. */
static void merge_qualifiers(Function *function, Function *signature)
{
    const uint64_t merged = QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM;
    function->qualifiers.flags |= signature->qualifiers.flags & merged;

    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Qualifiers *earlier = &function->parameters.items[i]->qualifiers;
        Qualifiers *later = &signature->parameters.items[i]->qualifiers;
        earlier->flags |= later->flags & merged;
        later->flags |= earlier->flags & merged;
    }
}

/* ESSL 1.00 may add overloads to a built-in function, and later versions may not use its name at all. */
static void check_hiding(Checker *c, const Function *signature)
{
    if (check_has(c, FEATURE_REDEFINING_BUILTINS) || !overload_has_builtin(c, signature->name))
        return;

    if (!check_has(c, FEATURE_HIDING_BUILTINS) || overload_is_builtin(c, signature))
        check_error(c, signature->at, "in ES the built-in function '%N' cannot be declared again", signature->name);
}

void function_check_global_name(Checker *c, Location at, const Name *name)
{
    if (!known_names[name->known].functions.count || !check_is_global(c))
        return;
    if (!check_has(c, FEATURE_HIDING_BUILTINS) && overload_has_builtin(c, name))
        check_error(c, at, "in ES the built-in function '%N' cannot be declared again", name);
}

/* Returns the symbol that holds the name's overloads, declaring one if none is visible. All scopes and sources share
 * one list of overloads for a name, so a new symbol takes over the list of the last. */
static Symbol *overload_set(Checker *c, const Function *signature)
{
    Symbol *visible = signature->name->symbol;
    if (visible && visible->kind == SYMBOL_FUNCTION)
        return visible;

    MapValue *latest = map_slot(c->arena, &state(c)->overload_sets, signature->name->index);
    const Symbol *earlier = latest->pointer;
    Symbol *set = symbol_new(c, SYMBOL_FUNCTION, signature->at, signature->name, c->types->function);
    set->overloads = earlier ? earlier->overloads : NULL;
    latest->pointer = set;

    scope_declare(c, set);
    return set;
}

static void merge_signature(Checker *c, Function *function, Function *signature)
{
    check_agreement(c, function, signature);
    check_inlining(c, signature->attributes, function->attributes);
    merge_qualifiers(function, signature);
}

/* Returns the function that the signature declares: an earlier one with its parameter types, or else itself. */
static Function *find_or_add_overload(Checker *c, Function *signature)
{
    check_hiding(c, signature);
    if (!check_is_global(c) && check_require(c, signature->at, FEATURE_LOCAL_PROTOTYPES))
        CHECK_PORTABLE(c, check_has(c, FEATURE_STANDARD_LOCAL_PROTOTYPES), signature->at,
                       "a prototype belongs outside any function");

    Function **link = &overload_set(c, signature)->overloads;
    unsigned count = 0;
    while (*link) {
        Function *overload = *link;
        if (have_same_parameter_types(overload, signature)) {
            merge_signature(c, overload, signature);
            return overload;
        }
        link = &overload->next_overload;
        count++;
    }

    enforce_limit(c->diagnostics, signature->at, count + 1, LIMIT_OVERLOADS, "overloads of a function");
    *link = signature;
    signature->index = c->unit->functions.count;
    VECTOR_PUSH(c->arena, c->unit->functions, signature);
    return signature;
}

void function_declare(Checker *c, Function *signature)
{
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        const Symbol *parameter = signature->parameters.items[i];
        if (parameter->name)
            scope_check_name(c, parameter->at, parameter->name);
    }

    Function *function = find_or_add_overload(c, signature);
    if (function->has_prototype)
        check_require(c, signature->at, FEATURE_REPEATED_PROTOTYPES);
    function->has_prototype = true;
}

static void report_redefinition(Checker *c, const Function *earlier, const Function *later)
{
    check_error(c, later->at, "'%N' already has a body", later->name);
    report_note(c->diagnostics, earlier->at, "the earlier definition");

    bool is_from_earlier_source = earlier->index < c->earlier_function_count;
    if (is_from_earlier_source)
        c->unit->merge_errors++;
}

static void open_function_scope(Checker *c, const Function *function)
{
    scope_open(c, SCOPE_FUNCTION);

    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Symbol *parameter = function->parameters.items[i];
        parameter->scope = VECTOR_LAST(c->scopes).level;
        if (parameter->name)
            scope_declare(c, parameter);
    }
}

Function *function_begin(Checker *c, Function *signature)
{
    /* A second body is still checked, but as that of the signature, which nothing can call. */
    Function *function = find_or_add_overload(c, signature);
    if (function->body || function_instruction(function)) {
        report_redefinition(c, function, signature);
        function = signature;
    }

    function->parameters = signature->parameters;
    function->at = signature->at;
    if (signature->attributes)
        function->attributes = signature->attributes;

    c->function = function;
    c->language->progress = PROGRESS_IN_FUNCTION;
    c->has_returned = false;
    state(c)->errors_before_body = c->diagnostics->error_count;
    open_function_scope(c, function);
    return function;
}

void function_end(Checker *c, Function *function, Stmt *body)
{
    enum { FUNCTION_SCOPE_DEPTH = 1 };

    /* A syntax error may have hidden the return statement. */
    bool returns_value = function->result->kind != TYPE_VOID && !type_is_error(function->result);
    if (returns_value && !c->has_returned && !c->has_skipped)
        check_error(c, function->at, "'%N' never returns a value", function->name);

    function->body = body;
    c->errors_in_bodies += c->diagnostics->error_count - state(c)->errors_before_body;
    scope_close(c, FUNCTION_SCOPE_DEPTH);
}

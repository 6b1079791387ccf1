/* Declaring and defining functions (GLSL 6.1). */
#include "check/declarations.h"
#include "check/overload.h"
#include "check/statements.h"

static void check_parameter(Checker *c, const Symbol *parameter)
{
    const Qualifiers *qualifiers = &parameter->qualifiers;
    const Type *type = parameter->type, *element = type_without_arrays(type);
    Location at = parameter->at;
    uint64_t allowed = QUALIFIERS_MEMORY | QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM | QUALIFIER_CONST_IN |
                       QUALIFIER_BY_REFERENCE | QUALIFIER_LITERAL;
    bool is_resource = type->holds & HOLDS_OPAQUE &&
                       !(element->kind == TYPE_OPAQUE && opaques[element->traits].is_local) &&
                       !check_is_bindless(c, type);
    if (check_that(c, storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT | STORAGES_INOUT), at,
                   "a parameter cannot be '%s'", storage_spelling(qualifiers->storage)) &&
        check_that(c, !qualifiers->layout, at, "a parameter takes no layout") &&
        qualifier_check_flags(c, at, qualifiers->flags, allowed, "a parameter") &&
        check_that(c, !is_resource || qualifiers->storage == STORAGE_IN, at, "%T cannot be an out parameter", type) &&
        check_that(c, !(type->holds & HOLDS_UNSIZED), at, "a parameter that is an array needs a size"))
        require_arithmetic(c, at, type);
}

uint32_t declare_parameter(Checker *c, const Head *head, Location at, Name *name, uint32_t sizes)
{
    Symbol *parameter = symbol_new(c, SYMBOL_VARIABLE, at, name, type_with_sizes(c, at, head->type, sizes));
    Qualifiers *qualifiers = &parameter->qualifiers;
    *qualifiers = head->qualifiers;
    parameter->is_parameter = true;
    if (qualifiers->storage == STORAGE_CONST)
        qualifiers->flags |= QUALIFIER_CONST_IN;
    if (qualifiers->storage <= STORAGE_CONST)
        qualifiers->storage = STORAGE_IN;
    qualifiers->precision = precision_resolve(c, at, parameter->type, qualifiers->precision);
    check_parameter(c, parameter);
    uint32_t index = c->parameters.count;
    VECTOR_PUSH(c->arena, c->parameters, parameter);
    lift_parameter(c, parameter);
    return index;
}

static void take_parameters(Checker *c, Function *function, uint32_t start)
{
    enforce_limit(c->diagnostics, function->at, c->parameters.count - start, LIMIT_PARAMETERS, "parameters");
    for (uint32_t i = start; i < c->parameters.count; i++) {
        Symbol *parameter = c->parameters.items[i];
        if (parameter->type->kind != TYPE_VOID)
            VECTOR_PUSH(c->arena, function->parameters, parameter);
        else
            check_that(c, !parameter->name && c->parameters.count == start + 1, parameter->at,
                       "a parameter cannot be void");
    }
    c->parameters.count = start;
}

Function *function_signature(Checker *c, const Head *head, Location at, Name *name, uint32_t parameters)
{
    Function *function = ARENA_NEW(c->arena, Function);
    *function = (Function){.name = name, .at = at, .result = head->type, .qualifiers = head->qualifiers};
    Qualifiers *qualifiers = &function->qualifiers;
    take_parameters(c, function, parameters);
    qualifiers->precision = precision_resolve(c, at, head->type, qualifiers->precision);
    if (check_that(c, !qualifiers->storage && !qualifiers->layout, at,
                   "a function's result takes no storage or layout qualifier"))
        qualifier_check_flags(c, at, qualifiers->flags, QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM,
                              "a function's result");
    if (!qualifiers->intrinsics)
        check_that(c, !(head->type->holds & (HOLDS_UNSIZED | (check_is_bindless(c, head->type) ? 0 : HOLDS_OPAQUE))),
                   at, "a function cannot return %T", head->type);
    if (name->word == WORD_MAIN)
        check_that(c, function->parameters.count == 0 && (head->type->kind == TYPE_VOID || type_is_error(head->type)),
                   at, "main takes no parameters and returns void");
    return function;
}

static bool has_same_parameters(const Function *a, const Function *b)
{
    for (uint32_t i = 0; i < a->parameters.count && a->parameters.count == b->parameters.count; i++)
        if (a->parameters.items[i]->type != b->parameters.items[i]->type || type_is_error(a->parameters.items[i]->type))
            return false;
    return a->parameters.count == b->parameters.count;
}

static void check_agreement(Checker *c, const Function *earlier, const Function *later)
{
    bool agrees = earlier->result == later->result;
    for (uint32_t i = 0; i < earlier->parameters.count; i++) {
        const Qualifiers *a = &earlier->parameters.items[i]->qualifiers, *b = &later->parameters.items[i]->qualifiers;
        agrees &=
            a->storage == b->storage && a->precision == b->precision && !((a->flags ^ b->flags) & QUALIFIER_CONST_IN);
    }
    if (!agrees) {
        check_error(c, later->at, "'%N' was declared with another result, or other qualifiers on its parameters",
                    later->name);
        report_note(c->diagnostics, earlier->at, "the earlier declaration");
    }
}

static bool is_core_builtin(Checker *c, const Name *name)
{
    Span rows = words[name->word].functions;
    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        if (gate_is_open(c->language, row->gate) &&
            (row->instruction != SpvOpBitcast || row->scalars == 1U << SCALAR_FLOAT))
            return true;
    }
    return false;
}

/* All scopes share one set of overloads for a name. */
static Symbol *overload_set(Checker *c, const Function *signature)
{
    Symbol *visible = signature->name->symbol;
    if (visible && visible->kind == SYMBOL_FUNCTION)
        return visible;
    Symbol *set = symbol_new(c, SYMBOL_FUNCTION, signature->at, signature->name, c->types->function);
    MapValue *earlier = map_slot(c->arena, &c->functions, signature->name->index);
    set->overloads = earlier->pointer ? ((Symbol *)earlier->pointer)->overloads : NULL;
    earlier->pointer = set;
    scope_declare(c, set);

    return set;
}

/* ESSL 1.00 may add overloads to a built-in function, and later versions may not use its name at all. */
static void check_hiding(Checker *c, const Function *signature)
{
    if (c->language->is_es && is_core_builtin(c, signature->name) &&
        (!check_has(c, FEATURE_HIDING_BUILTINS) || overload_is_builtin(c, signature)))
        check_error(c, signature->at, "in ES the built-in function '%N' cannot be declared again", signature->name);
}

static Function *enter(Checker *c, Function *signature)
{
    check_hiding(c, signature);
    if (!check_is_global(c))
        check_require(c, signature->at, FEATURE_LOCAL_PROTOTYPES);
    Function **slot = &overload_set(c, signature)->overloads;
    unsigned count = 0;
    for (; *slot; slot = &(*slot)->next_overload, count++) {
        if (has_same_parameters(*slot, signature)) {
            check_agreement(c, *slot, signature);
            check_inlining(c, signature->attributes, (*slot)->attributes);
            return *slot;
        }
    }
    enforce_limit(c->diagnostics, signature->at, count + 1, LIMIT_OVERLOADS, "overloads of a function");
    signature->index = c->unit->functions.count;
    VECTOR_PUSH(c->arena, c->unit->functions, signature);
    return *slot = signature;
}

void function_declare(Checker *c, Function *signature)
{
    Function *function = enter(c, signature);
    if (function->has_prototype)
        check_require(c, signature->at, FEATURE_REPEATED_PROTOTYPES);
    function->has_prototype = true;
}

Function *function_begin(Checker *c, Function *signature)
{
    Function *function = enter(c, signature);
    if (function->body || function->qualifiers.intrinsics) {
        check_error(c, signature->at, "'%N' already has a body", signature->name);
        report_note(c->diagnostics, function->at, "the earlier definition");
        c->unit->merge_errors += function->index < c->earlier_function_count;
        function = signature;
    }
    function->parameters = signature->parameters;
    function->at = signature->at;
    function->attributes = signature->attributes ? signature->attributes : function->attributes;
    c->function = function;
    c->has_returned = false;
    scope_open(c, SCOPE_FUNCTION);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Symbol *parameter = function->parameters.items[i];
        parameter->scope = VECTOR_LAST(c->scopes).level;
        if (parameter->name)
            scope_declare(c, parameter);
    }
    return function;
}

void function_end(Checker *c, Function *function, Stmt *body)
{
    bool needs_return = function->result->kind != TYPE_VOID && !type_is_error(function->result) && !c->has_skipped;
    check_that(c, !needs_return || c->has_returned, function->at, "'%N' never returns a value", function->name);
    function->body = body;
    scope_close(c, 1);
}

/* A function's result and parameters (GLSL 6.1), before it is matched with other declarations of its name. */
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/qualifier/qualifier.h"
#include "check/relaxed/relaxed.h"

/* Whether the type is or holds a handle, such as a sampler, that cannot be assigned. */
static bool holds_handle(Checker *c, const Type *type)
{
    return type->holds & HOLDS_OPAQUE && !check_is_bindless(c, type);
}

static bool check_parameter_qualifiers(Checker *c, const Symbol *parameter)
{
    const Qualifiers *qualifiers = &parameter->qualifiers;
    if (!storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT | STORAGES_INOUT))
        return check_fail(c, parameter->at, "a parameter cannot be '%s'", storage_spelling(qualifiers->storage));
    if (qualifiers->layout)
        return check_fail(c, parameter->at, "a parameter takes no layout");

    uint64_t allowed = QUALIFIERS_MEMORY | QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM | QUALIFIER_CONST_IN |
                       QUALIFIER_BY_REFERENCE | QUALIFIER_LITERAL;
    return qualifier_check_flags(c, parameter->at, qualifiers->flags, allowed, "a parameter");
}

static bool type_takes_memory_qualifiers(const Type *type)
{
    const Type *element = type_without_arrays(type);
    if (element->kind == TYPE_IMAGE)
        return element->traits & IMAGE_STORAGE;
    return element->kind == TYPE_OPAQUE || element->kind == TYPE_REFERENCE || type_is_error(element);
}

static bool check_parameter_type(Checker *c, const Symbol *parameter)
{
    const Type *type = parameter->type;
    bool is_resource = holds_handle(c, type) && !type_is_local_opaque(type_without_arrays(type));
    if (is_resource && parameter->qualifiers.storage != STORAGE_IN)
        return check_fail(c, parameter->at, "%T cannot be an out parameter", type);
    if (type->holds & HOLDS_UNSIZED)
        return check_fail(c, parameter->at, "a parameter that is an array needs a size");

    /* GLSL 4.10. A buffer reference's memory qualifiers are about what it points to. */
    uint64_t memory = parameter->qualifiers.flags & QUALIFIERS_MEMORY;
    CHECK_PORTABLE(c, !memory || type_takes_memory_qualifiers(type), parameter->at, "'%s' means nothing on %T",
                   qualifier_spelling(memory), type);

    return require_arithmetic(c, parameter->at, type);
}

/* A parameter is `in` unless it says otherwise, and `const` alone means `const in`. */
static void settle_parameter_qualifiers(Checker *c, Symbol *parameter, const Head *head)
{
    Qualifiers *qualifiers = &parameter->qualifiers;
    *qualifiers = head->qualifiers;

    if (qualifiers->storage == STORAGE_CONST)
        qualifiers->flags |= QUALIFIER_CONST_IN;
    if (storage_is_private(qualifiers->storage))
        qualifiers->storage = STORAGE_IN;
    qualifiers->precision = precision_resolve(c, parameter->at, parameter->type, qualifiers->precision);
}

uint32_t declare_parameter(Checker *c, const Head *head, Location at, Name *name, uint32_t sizes)
{
    Symbol *parameter = symbol_new(c, SYMBOL_VARIABLE, at, name, type_with_sizes(c, at, head->type, sizes));
    parameter->is_parameter = true;
    settle_parameter_qualifiers(c, parameter, head);
    if (check_parameter_qualifiers(c, parameter) && heap_check_no_buffer_type(c, parameter))
        check_parameter_type(c, parameter);

    index_declare(c->language->index, NOTE_PARAMETER, at, name, parameter);

    uint32_t index = c->parameters.count;
    VECTOR_PUSH(c->arena, c->parameters, parameter);
    lift_parameter(c, parameter);
    return index;
}

/* Moves the parameters from the checker's stack to the function. The list `(void)` has none. */
static void take_parameters(Checker *c, Function *function, uint32_t start)
{
    uint32_t count = c->parameters.count - start;
    enforce_limit(c->diagnostics, function->at, count, LIMIT_PARAMETERS, "parameters");

    for (uint32_t i = start; i < c->parameters.count; i++) {
        Symbol *parameter = c->parameters.items[i];
        if (parameter->type->kind != TYPE_VOID)
            VECTOR_PUSH(c->arena, function->parameters, parameter);
        else if (parameter->name || count > 1)
            check_error(c, parameter->at, "a parameter cannot be void");
    }
    c->parameters.count = start;
}

static void check_result(Checker *c, const Function *function)
{
    const Qualifiers *qualifiers = &function->qualifiers;
    if (qualifiers->storage || qualifiers->layout)
        check_error(c, function->at, "a function's result takes no storage or layout qualifier");
    else
        qualifier_check_flags(c, function->at, qualifiers->flags, QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM,
                              "a function's result");

    /* A spirv_instruction has whatever result the shader says that it has. */
    const Type *result = function->result;
    if (!function_instruction(function) && (result->holds & HOLDS_UNSIZED || holds_handle(c, result)))
        check_error(c, function->at, "a function cannot return %T", result);
}

/* GL_EXT_spirv_intrinsics: only an instruction has literal operands. */
static void check_literal_parameters(Checker *c, const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Symbol *parameter = function->parameters.items[i];
        if (parameter->qualifiers.flags & QUALIFIER_LITERAL)
            check_error(c, parameter->at, "only a parameter of a spirv_instruction can be spirv_literal");
    }
}

static void check_main(Checker *c, const Function *function)
{
    bool returns_value = function->result->kind != TYPE_VOID && !type_is_error(function->result);
    if (function->parameters.count > 0 || returns_value)
        check_error(c, function->at, "main takes no parameters and returns void");
}

Function *function_signature(Checker *c, const Head *head, Location at, Name *name, uint32_t parameters)
{
    Function *function = ARENA_NEW(c->arena, Function);
    *function = (Function){.name = name, .at = at, .result = head->type, .qualifiers = head->qualifiers};
    take_parameters(c, function, parameters);
    index_declare(c->language->index, NOTE_FUNCTION, at, name, function);
    function->qualifiers.precision = precision_resolve(c, at, head->type, head->qualifiers.precision);

    check_result(c, function);
    if (!function_instruction(function))
        check_literal_parameters(c, function);
    if (name->known == KNOWN_MAIN)
        check_main(c, function);
    return function;
}

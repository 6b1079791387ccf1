/* Vulkan has no structs that hold samplers or other opaque values, so -R lifts them out. An `int` keeps each one's
 * place in the struct. Each becomes a uniform or a parameter of its own, named by its path, such as "light.maps[2]".
 * expression/lifted.c turns accesses into uses of those names. */
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/relaxed/internal.h"
#include "check/relaxed/relaxed.h"

/* A variable, or a member or element of one at any depth. */
typedef struct {
    Name *path;
    const Type *type;
    uint8_t precision;
} Part;

typedef VECTOR(Part) Parts;

/* An int, in arrays of the same sizes as the type's. */
static const Type *placeholder_type(Checker *c, const Type *type)
{
    if (type->kind != TYPE_ARRAY)
        return type_scalar(c->types, SCALAR_INT);
    return type_array(c->types, placeholder_type(c, type->element), type->length, NULL);
}

void lift_member(Checker *c, Member *member)
{
    bool holds_handle = (member->type->holds & (HOLDS_OPAQUE | HOLDS_BUFFER_TYPE)) == HOLDS_OPAQUE;
    if (c->language->client != CLIENTS_RELAXED || !holds_handle)
        return;

    member->lifted = arena_copy(c->arena, member, sizeof *member);
    member->name = lifted_name(c, member->name);
    member->type = placeholder_type(c, member->type);
}

/* An array's element or a struct's member, as the shader declared it. */
static Part part_at(Checker *c, Part whole, uint32_t index)
{
    if (whole.type->kind == TYPE_ARRAY)
        return (Part){name_format(c, "%N[%u]", whole.path, index), whole.type->element, whole.precision};

    const Member *member = &whole.type->structure->members[index];
    if (member->lifted)
        member = member->lifted;
    return (Part){name_format(c, "%N.%N", whole.path, member->name), member->type, member->qualifiers.precision};
}

static void collect_opaque_parts(Checker *c, Location at, Parts *parts, Part whole)
{
    if (!(whole.type->holds & (HOLDS_LIFTED | HOLDS_OPAQUE)))
        return;

    if (type_is_aggregate(whole.type)) {
        for (uint32_t i = 0; i < whole.type->length; i++)
            collect_opaque_parts(c, at, parts, part_at(c, whole, i));
        return;
    }

    enforce_limit(c->diagnostics, at, parts->count + 1, LIMIT_RELAXED_UNIFORMS, "samplers in a struct");
    VECTOR_PUSH(c->arena, *parts, whole);
}

/* The opaque values that were lifted out of a value of this type, in order of declaration. `path` is null for a value
 * that has no name; the parts' paths then name nothing. */
static Parts lifted_parts(Checker *c, Location at, Name *path, const Type *type)
{
    Parts parts = {0};
    if (type->holds & HOLDS_LIFTED) {
        Part whole = {path ? path : name_format(c, "_"), type, PRECISION_NONE};
        collect_opaque_parts(c, at, &parts, whole);
    }
    return parts;
}

static Symbol *symbol_for_part(Checker *c, const Symbol *whole, Part part)
{
    Symbol *symbol = symbol_new(c, SYMBOL_VARIABLE, whole->at, whole->name ? part.path : NULL, part.type);
    symbol->is_parameter = whole->is_parameter;
    symbol->qualifiers = (Qualifiers){.storage = whole->qualifiers.storage, .precision = part.precision};
    return symbol;
}

void lift_uniform(Checker *c, const Symbol *variable)
{
    Parts parts = lifted_parts(c, variable->at, variable->name, variable->type);
    for (uint32_t i = 0; i < parts.count; i++) {
        Symbol *symbol = symbol_for_part(c, variable, parts.items[i]);
        if (symbol->type->holds & HOLDS_COUNTER)
            check_error(c, variable->at, "for Vulkan, a struct cannot hold an atomic counter");
        if (scope_declare(c, symbol))
            declare_global(c, symbol);
    }
}

void lift_parameter(Checker *c, const Symbol *parameter)
{
    Parts parts = lifted_parts(c, parameter->at, parameter->name, parameter->type);
    for (uint32_t i = 0; i < parts.count; i++) {
        Symbol *symbol = symbol_for_part(c, parameter, parts.items[i]);
        VECTOR_PUSH(c->arena, c->parameters, symbol);
    }
}

/* Pushes an argument, and then its lifted values. It stops at an error, so that one argument draws one message. */
static void push_argument(Checker *c, Exprs *arguments, Expr *argument)
{
    VECTOR_PUSH(c->arena, *arguments, argument);
    Parts parts = lifted_parts(c, argument->at, lifted_path(c, argument), argument->type);
    if (expr_is_error(argument))
        return;

    for (uint32_t i = 0; i < parts.count; i++) {
        Expr *value = lifted_value(c, argument->at, parts.items[i].path);
        VECTOR_PUSH(c->arena, *arguments, value);
        if (expr_is_error(value))
            return;
    }
}

Exprs lift_arguments(Checker *c, Exprs arguments)
{
    Exprs lifted = {0};
    for (uint32_t i = 0; i < arguments.count; i++)
        push_argument(c, &lifted, arguments.items[i]);
    return lifted;
}

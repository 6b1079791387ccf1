/* Vulkan has no structs that hold samplers, so -R lifts them out. An `int` keeps each one's place, and each element
 * becomes a uniform or a parameter that is named by its path, such as "light.maps[2]". */
#include "check/declarations.h"
#include "check/expressions.h"

typedef struct {
    Name *path;
    const Type *type;
    uint8_t precision;
} Leaf;

typedef VECTOR(Leaf) Leaves;

static Name *intern(Checker *c, const char *pattern, ...)
{
    Text text = {.arena = c->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, NULL, pattern, arguments);
    va_end(arguments);
    return name_intern(c->names, text.bytes.items, text.bytes.count);
}

Name *lifted_name(Checker *c, const Name *member)
{
    return intern(c, "/*%N*/", member);
}

static const Type *placeholder(Checker *c, const Type *type)
{
    return type->kind == TYPE_ARRAY ? type_array(c->types, placeholder(c, type->element), type->length, NULL)
                                    : type_scalar(c->types, SCALAR_INT);
}

void lift_member(Checker *c, Member *member)
{
    if (c->language->client != CLIENTS_RELAXED || !(member->type->holds & HOLDS_OPAQUE))
        return;
    member->lifted = arena_copy(c->arena, member, sizeof *member);
    member->name = lifted_name(c, member->name);
    member->type = placeholder(c, member->type);
}

static void gather(Checker *c, Location at, Leaves *leaves, Leaf whole)
{
    const Type *type = whole.type;
    if (!(type->holds & (HOLDS_LIFTED | HOLDS_OPAQUE)))
        return;
    if (!type_is_aggregate(type)) {
        enforce_limit(c->diagnostics, at, leaves->count + 1, LIMIT_RELAXED_UNIFORMS, "samplers in a struct");
        VECTOR_PUSH(c->arena, *leaves, whole);
        return;
    }
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = type->kind == TYPE_STRUCT ? &type->structure->members[i] : NULL;
        member = member && member->lifted ? member->lifted : member;
        gather(c, at, leaves,
               member ? (Leaf){intern(c, "%N.%N", whole.path, member->name), member->type, member->qualifiers.precision}
                      : (Leaf){intern(c, "%N[%u]", whole.path, i), type->element, whole.precision});
    }
}

static Leaves leaves_of(Checker *c, Location at, Name *path, const Type *type)
{
    Leaves leaves = {0};
    if (type->holds & HOLDS_LIFTED)
        gather(c, at, &leaves, (Leaf){path ? path : intern(c, "_"), type, PRECISION_NONE});
    return leaves;
}

static Symbol *leaf_symbol(Checker *c, const Symbol *whole, Leaf leaf)
{
    Symbol *symbol = symbol_new(c, SYMBOL_VARIABLE, whole->at, whole->name ? leaf.path : NULL, leaf.type);
    symbol->is_parameter = whole->is_parameter;
    symbol->qualifiers = (Qualifiers){.storage = whole->qualifiers.storage, .precision = leaf.precision};
    return symbol;
}

void lift_uniform(Checker *c, const Symbol *variable)
{
    Leaves leaves = leaves_of(c, variable->at, variable->name, variable->type);
    for (uint32_t i = 0; i < leaves.count; i++) {
        Symbol *symbol = leaf_symbol(c, variable, leaves.items[i]);
        if (scope_declare(c, symbol))
            declare_global(c, symbol);
    }
}

void lift_parameter(Checker *c, const Symbol *parameter)
{
    Leaves leaves = leaves_of(c, parameter->at, parameter->name, parameter->type);
    for (uint32_t i = 0; i < leaves.count; i++)
        VECTOR_PUSH(c->arena, c->parameters, leaf_symbol(c, parameter, leaves.items[i]));
}

/* Null if an index is not constant. */
static Name *path_of(Checker *c, const Expr *expr)
{
    if (expr->kind != EXPR_MEMBER && expr->kind != EXPR_INDEX)
        return expr->kind == EXPR_VARIABLE ? expr->symbol->name : NULL;
    const Expr *base = expr->operands[0];
    if (base->kind == EXPR_VARIABLE && !base->symbol->name)
        return expr_member_of(expr)->name;
    const Name *path = path_of(c, base);
    if (!path || (expr->kind == EXPR_INDEX && !expr_is_constant(expr->operands[1])))
        return NULL;
    if (expr->kind == EXPR_INDEX)
        return intern(c, "%N[%D]", path, expr->operands[1]->values[0].integer);
    const Member *member = expr_member_of(expr);
    return intern(c, "%N.%N", path, member->lifted ? member->lifted->name : member->name);
}

static Expr *leaf_value(Checker *c, Location at, const Name *path)
{
    if (path && path->symbol)
        return expr_of_symbol(c, at, path->symbol);
    return check_error(c, at,
                       "with -R, a sampler in a struct must be reached from a uniform or a parameter, "
                       "by constant indices");
}

Expr *lift_access(Checker *c, Expr *access)
{
    const Expr *member = access;
    while (member->kind == EXPR_INDEX)
        member = member->operands[0];
    if (member->kind != EXPR_MEMBER || !expr_member_of(member)->lifted || access->type->kind == TYPE_ARRAY)
        return access;
    return leaf_value(c, access->at, path_of(c, access));
}

Exprs lift_arguments(Checker *c, Exprs arguments)
{
    Exprs lifted = {0};
    for (uint32_t i = 0; i < arguments.count; i++) {
        Expr *argument = arguments.items[i];
        VECTOR_PUSH(c->arena, lifted, argument);
        Leaves leaves = leaves_of(c, argument->at, path_of(c, argument), argument->type);
        for (uint32_t k = 0; k < leaves.count && !expr_is_error(VECTOR_LAST(lifted)); k++)
            VECTOR_PUSH(c->arena, lifted, leaf_value(c, argument->at, leaves.items[k].path));
    }
    return lifted;
}

/* Reaching the samplers that -R has lifted out of structs (relaxed/lifting.c). Each is a variable of its own, named by
 * its path, such as "light.maps[2]". */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>

Name *lifted_name(Checker *c, const Name *member)
{
    return name_format(c, "/*%N*/", member);
}

static Name *element_path(Checker *c, const Expr *access)
{
    assert(access->kind == EXPR_INDEX);
    const Name *array = lifted_path(c, access->operands[0]);
    const Expr *index = access->operands[1];
    if (!array || !expr_is_constant(index))
        return NULL;

    return name_format(c, "%N[%D]", array, index->values[0].integer);
}

static Name *member_path(Checker *c, const Expr *access)
{
    assert(access->kind == EXPR_MEMBER);
    const Expr *base = access->operands[0];
    const Member *member = expr_member_of(access);

    /* The path of a member of a block without an instance name starts at the member. */
    if (base->kind == EXPR_VARIABLE && !base->symbol->name)
        return member->name;

    const Name *owner = lifted_path(c, base);
    if (!owner)
        return NULL;
    return name_format(c, "%N.%N", owner, member->lifted ? member->lifted->name : member->name);
}

Name *lifted_path(Checker *c, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_VARIABLE:
        return expr->symbol->name;
    case EXPR_INDEX:
        return element_path(c, expr);
    case EXPR_MEMBER:
        return member_path(c, expr);
    default:
        return NULL;
    }
}

Expr *lifted_value(Checker *c, Location at, const Name *path)
{
    if (path && path->symbol)
        return expr_of_symbol(c, at, path->symbol);

    return check_error(c, at,
                       "with -R, a sampler in a struct must be reached from a uniform or a parameter, "
                       "by constant indices");
}

Expr *lift_access(Checker *c, Expr *access)
{
    /* An array of samplers is lifted element by element, so more subscripts must follow. */
    if (access->type->kind == TYPE_ARRAY)
        return access;

    const Expr *member = access;
    while (member->kind == EXPR_INDEX)
        member = member->operands[0];
    if (member->kind != EXPR_MEMBER || !expr_member_of(member)->lifted)
        return access;

    return lifted_value(c, access->at, lifted_path(c, access));
}

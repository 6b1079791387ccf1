/* Structs (GLSL 4.1.8), and the member lists that they share with blocks. */
#include "check/declarations.h"

uint32_t members_begin(const Checker *c)
{
    return c->members.count;
}

Head *declare_member(Checker *c, Head *head, Location at, Name *name, uint32_t sizes)
{
    const Type *type = type_with_sizes(c, at, head->type, sizes);
    if (type->kind == TYPE_VOID)
        type = check_error(c, at, "a member cannot be void")->type;
    if (head->defines_struct)
        check_require(c, head->at, FEATURE_NESTED_STRUCTS);
    head->defines_struct = false;
    VECTOR_PUSH(c->arena, c->members, (Member){.name = name, .type = type, .qualifiers = head->qualifiers, .at = at});
    return head;
}

Structure *members_take(Checker *c, Location at, Name *name, uint32_t members)
{
    Structure *structure = ARENA_NEW(c->arena, Structure);
    uint32_t count = c->members.count - members;
    enforce_limit(c->diagnostics, at, count, LIMIT_STRUCT_MEMBERS, "members in a struct");
    check_that(c, count || c->has_skipped, at, "a struct or block needs a member");
    *structure = (Structure){.name = name, .member_count = count, .at = at};
    structure->members =
        count ? arena_copy(c->arena, &c->members.items[members], count * sizeof(Member)) : ARENA_NEW(c->arena, Member);
    c->members.count = members;
    return structure;
}

void members_check_names(Checker *c, const Type *type)
{
    type_check_limits(c, type->structure->at, type);
    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        if (check_that(c, type_find_member(type, member->name) == (int)i, member->at, "%T already has a member '%N'",
                       type, member->name) &&
            !member->builtin)
            scope_check_name(c, member->at, member->name);
    }
}

static void check_member(Checker *c, Member *member)
{
    Qualifiers *qualifiers = &member->qualifiers;
    if (check_that(c, !qualifiers->storage && !qualifiers->layout, member->at,
                   "a struct's member takes no storage or layout qualifier"))
        qualifier_check_flags(c, member->at, qualifiers->flags, QUALIFIER_PRECISE, "a struct's member");
    if (member->type->holds & HOLDS_UNSIZED)
        member->type = check_error(c, member->at, "'%N' needs a size", member->name)->type;
    qualifiers->precision = precision_resolve(c, member->at, member->type, qualifiers->precision);
    qualifiers->layout = NULL;
    lift_member(c, member);
}

Expr *declare_struct(Checker *c, Location at, Name *name, uint32_t members)
{
    Structure *structure = members_take(c, at, name, members);
    for (uint32_t i = 0; i < structure->member_count; i++)
        check_member(c, &structure->members[i]);
    const Type *type = structure->member_count ? type_struct(c->types, structure) : c->types->error;
    if (structure->member_count)
        members_check_names(c, type);
    type = sources_merge_struct(c, type);
    if (name)
        scope_declare(c, symbol_new(c, SYMBOL_TYPE, at, name, type));
    Expr *expr = type_expr(c, at, type);
    expr->flags = IS_EXPLICIT;
    return expr;
}

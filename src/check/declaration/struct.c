/* Structs (GLSL 4.1.8), and the member declarations that they share with blocks. */
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/qualifier/qualifier.h"
#include "check/relaxed/relaxed.h"

Head *declare_member(Checker *c, Head *head, Location at, Name *name, uint32_t sizes)
{
    const Type *type = type_with_sizes(c, at, head->type, sizes);
    if (type->kind == TYPE_VOID) {
        check_error(c, at, "a member cannot be void");
        type = c->types->error;
    }

    /* The flag is cleared so that `struct { ... } a, b;` is reported once. */
    if (head->defines_struct)
        check_require(c, head->at, FEATURE_NESTED_STRUCTS);
    head->defines_struct = false;

    members_push(c, (Member){.name = name, .type = type, .qualifiers = head->qualifiers, .at = at});
    return head;
}

static void settle_member(Checker *c, Member *member)
{
    Qualifiers *qualifiers = &member->qualifiers;
    uint64_t allowed = QUALIFIER_PRECISE;
    if (check_is_bindless_image(c, member->type))
        allowed |= QUALIFIERS_MEMORY;

    if (qualifiers->storage || qualifiers->layout)
        check_error(c, member->at, "a struct's member takes no storage or layout qualifier");
    else
        qualifier_check_flags(c, member->at, qualifiers->flags, allowed, "a struct's member");
    qualifiers->layout = NULL;

    if (member->type->holds & HOLDS_UNSIZED) {
        check_error(c, member->at, "'%N' needs a size", member->name);
        member->type = c->types->error;
    }

    qualifiers->precision = precision_resolve(c, member->at, member->type, qualifiers->precision);
    lift_member(c, member);
}

static const Type *struct_type(Checker *c, Structure *structure)
{
    /* members_take has reported this, or a syntax error has hidden the members. */
    if (structure->member_count == 0)
        return c->types->error;

    for (uint32_t i = 0; i < structure->member_count; i++)
        settle_member(c, &structure->members[i]);

    const Type *type = type_struct(c->types, structure);
    members_check_names(c, type);
    return sources_merge_struct(c, type);
}

Expr *declare_struct(Checker *c, Location at, Name *name, uint32_t members)
{
    const Type *type = struct_type(c, members_take(c, at, name, members));
    if (name) {
        function_check_global_name(c, at, name);
        scope_declare(c, symbol_new(c, SYMBOL_TYPE, at, name, type));
    }

    /* This flag tells head_with_type that the struct is defined here, and not only named. */
    Expr *expr = type_expr(c, at, type);
    expr->flags = IS_EXPLICIT;
    return expr;
}

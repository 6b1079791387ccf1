/* The member lists of structs and blocks. One may be defined inside another, so the lists gather on a stack. */
#include "check/checker.h"

#include <assert.h>

typedef struct MemberStack {
    VECTOR(Member) members;
} MemberStack;

static MemberStack *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->member_stack);
}

uint32_t members_begin(Checker *c)
{
    return state(c)->members.count;
}

void members_push(Checker *c, Member member)
{
    MemberStack *stack = state(c);
    VECTOR_PUSH(c->arena, stack->members, member);
}

Structure *members_take(Checker *c, Location at, Name *name, uint32_t members)
{
    MemberStack *stack = state(c);
    assert(members <= stack->members.count);

    uint32_t count = stack->members.count - members;
    enforce_limit(c->diagnostics, at, count, LIMIT_STRUCT_MEMBERS, "members in a struct");
    if (count == 0 && !c->has_skipped)
        check_error(c, at, "a struct or block needs a member");

    Structure *structure = ARENA_NEW(c->arena, Structure);
    *structure = (Structure){.name = name, .member_count = count, .at = at};
    if (count)
        structure->members = arena_copy(c->arena, &stack->members.items[members], count * sizeof(Member));
    else
        structure->members = ARENA_NEW(c->arena, Member);

    for (uint32_t i = 0; c->language->index && i < count; i++) {
        const Member *member = &structure->members[i];
        index_declare(c->language->index, NOTE_MEMBER, member->at, member->name, member);
    }

    stack->members.count = members;
    return structure;
}

void members_check_names(Checker *c, const Type *type)
{
    assert(type->kind == TYPE_STRUCT);
    type_check_limits(c, type->structure->at, type);

    for (uint32_t i = 0; i < type->length; i++) {
        const Member *member = &type->structure->members[i];
        if (type_find_member(type, member->name) != (int)i)
            check_error(c, member->at, "%T already has a member '%N'", type, member->name);
        else if (!type_is_block(type))
            scope_check_tolerated_name(c, member->at, member->name);
        else if (!member->builtin)
            scope_check_name(c, member->at, member->name);
    }
}

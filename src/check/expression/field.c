/* What follows a dot: members and swizzles (GLSL 5.5, 5.7). */
#include "check/expression/expression.h"
#include "check/expression/internal.h"
#include "tree/layout.h"

#include <assert.h>

/* Vulkan wants each access through a reference aligned to its widest scalar. */
static void check_reference_alignment(Checker *c, Structure *block, const Member *member)
{
    const Type *type = type_without_arrays(member->type);
    uint32_t widest = type_scalar_kind(type) != KIND_NONE ? scalars[type->scalar].width / 8U : 1;
    if (layout_reference_alignment(block) >= widest)
        return;

    check_error(c, block->at, "buffer_reference_align must be at least %u for '%N' to be used", widest, member->name);

    /* Without the qualifier the block has the default alignment, so it is reported only once. */
    block->qualifiers.layout = layout_remove(c->arena, block->qualifiers.layout, LAYOUT_BUFFER_REFERENCE_ALIGN);
}

Expr *expr_member(Checker *c, Location at, Expr *base, uint32_t index)
{
    Expr *expr = expr_new(c->arena, EXPR_MEMBER, at, NULL, &base, 1);
    expr->member = index;

    Member *member = expr_member_of(expr);
    if (member->builtin && !gate_require_name(c->language, at, member->builtin->gate, member->name->known))
        return c->error;
    if (base->type->kind == TYPE_REFERENCE)
        check_reference_alignment(c, base->type->element->structure, member);

    member->is_used = true;
    expr->type = member->type;
    expr_set_precision(expr, member->qualifiers.precision);

    if (expr_is_error(expr))
        return c->error;
    return member->lifted ? lift_access(c, expr) : fold(c, expr);
}

/* `owner` is the type of `base`, or the block that it refers to. */
static Expr *named_member(Checker *c, Location at, Expr *base, const Type *owner, const Name *name)
{
    assert(owner->kind == TYPE_STRUCT);
    int index = type_find_member(owner, name);
    if (index < 0 && owner->holds & HOLDS_LIFTED)
        index = type_find_member(owner, lifted_name(c, name));

    if (index < 0) {
        index_use(c->language->index, NOTE_NO_FIELD, at, name, owner);
        return explain_unknown_member(c, at, owner, name);
    }

    index_use(c->language->index, NOTE_MEMBER, at, name, &owner->structure->members[index]);
    return expr_member(c, at, base, (uint32_t)index);
}

/* The three sets of letters for components. A swizzle takes all of its letters from one; null if none has them all. */
static const char *find_letter_set(const Name *name)
{
    static const char sets[][5] = {"xyzw", "rgba", "stpq"};

    for (size_t i = 0; i < COUNT_OF(sets); i++)
        if (strspn(name->text, sets[i]) == name->length)
            return sets[i];
    return NULL;
}

/* Returns false if the name is not a swizzle of a vector with `size` components. */
static bool parse_swizzle(const Name *name, unsigned size, Swizzle *swizzle)
{
    const char *letters = find_letter_set(name);
    if (!letters || name->length > COUNT_OF(swizzle->components))
        return false;

    *swizzle = (Swizzle){.count = (uint8_t)name->length};
    for (unsigned i = 0; i < name->length; i++) {
        uint8_t component = (uint8_t)(strchr(letters, name->text[i]) - letters);
        if (component >= size)
            return false;
        swizzle->components[i] = component;
    }
    return true;
}

static Expr *expr_swizzle(Checker *c, Location at, Expr *base, const Name *name)
{
    const Type *type = base->type;
    Swizzle swizzle;
    if (!parse_swizzle(name, type->rows, &swizzle))
        return check_error(c, at, "%T has no components '%N'", type, name);
    if (type->kind == TYPE_SCALAR && !check_require(c, at, FEATURE_SCALAR_SWIZZLE))
        return c->error;
    if (swizzle.count > 1 && !require_arithmetic(c, at, type))
        return c->error;

    const Type *result = type_vector(c->types, (ScalarId)type->scalar, swizzle.count);
    Expr *expr = expr_new(c->arena, EXPR_SWIZZLE, at, result, &base, 1);
    expr->swizzle = swizzle;
    return fold(c, expr);
}

static Expr *method(Checker *c, Location at, Expr *base, Name *name)
{
    Expr *expr = expr_new(c->arena, EXPR_METHOD, at, c->types->none, &base, 1);
    expr->name = name;
    return expr;
}

Expr *expr_field(Checker *c, Location at, Expr *base, Name *name)
{
    base = expr_operand(c, base);
    if (expr_is_error(base))
        return c->error;

    const Type *type = base->type->kind == TYPE_REFERENCE ? base->type->element : base->type;
    if (type->kind == TYPE_STRUCT)
        return named_member(c, at, base, type, name);
    if ((name->known == KNOWN_LENGTH || name->known == KNOWN_LENGTH64) && type->element)
        return method(c, at, base, name);

    bool has_components = type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
    Expr *field =
        has_components ? expr_swizzle(c, at, base, name) : check_error(c, at, "%T has no member '%N'", type, name);
    if (expr_is_error(field))
        index_use(c->language->index, NOTE_NO_FIELD, at, name, type);
    else
        index_use(c->language->index, NOTE_SWIZZLE, at, name, field->type);
    return field;
}

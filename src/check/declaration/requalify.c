/* Declarations that introduce no variable. Chiefly these add `invariant` or `precise` to one (GLSL 4.8.1, 4.9). */
#include "check/builtin/builtin.h"
#include "check/declaration/declaration.h"
#include "check/declaration/internal.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/lookup/lookup.h"
#include "check/qualifier/qualifier.h"

#include <assert.h>

static bool is_used(const Symbol *symbol)
{
    if (!symbol)
        return false;
    if (symbol->kind == SYMBOL_MEMBER)
        return symbol->block->type->structure->members[symbol->member].is_used;
    return symbol->is_used;
}

/* Here and below, `named` is a variable, or a member of a block that has no instance name. */
static void mark_unused(const Expr *named)
{
    if (named->kind == EXPR_MEMBER) {
        expr_member_of(named)->is_used = false;
        return;
    }

    assert(named->kind == EXPR_VARIABLE);
    named->symbol->is_used = false;
}

static Qualifiers *own_qualifiers(const Expr *named)
{
    if (named->kind == EXPR_MEMBER)
        return &expr_member_of(named)->qualifiers;

    assert(named->kind == EXPR_VARIABLE);
    return &named->symbol->qualifiers;
}

static bool check_added_qualifiers(Checker *c, Location at, const Name *name, const Qualifiers *added)
{
    if (added->storage || added->precision || added->layout)
        return check_fail(c, at, "'%N' can only be declared again as invariant or precise", name);
    return qualifier_check_flags(c, at, added->flags, QUALIFIER_INVARIANT | QUALIFIER_PRECISE,
                                 "a variable that is already declared");
}

static bool may_be_invariant(const Checker *c, unsigned storage)
{
    return storage == STORAGE_OUT || (storage == STORAGE_IN && stage_allows_invariant_inputs(c));
}

void declare_again(Checker *c, const Head *head, Location at, Name *name)
{
    /* Looking a name up marks it as used, but to qualify a variable is not to use it. */
    bool was_used = is_used(name->symbol);
    Expr *named = expr_name(c, at, name);
    if (!was_used && expr_variable(named))
        mark_unused(named);

    named = expr_operand(c, named);
    if (expr_is_error(named))
        return;

    const Qualifiers *added = &head->qualifiers;
    if (!check_added_qualifiers(c, at, name, added))
        return;

    if (added->flags & QUALIFIER_INVARIANT) {
        if (!may_be_invariant(c, expr_qualifiers(named).storage) || !check_is_global(c))
            check_error(c, at, "only an output can be invariant, and only outside any function");
        if (was_used)
            check_error(c, at, "'%N' must be made invariant before it is used", name);
        CHECK_PORTABLE(c, name->known != KNOWN_GL_FRONTFACING, at, "gl_FrontFacing cannot be invariant");
    }
    if (!expr_is_constant(named))
        own_qualifiers(named)->flags |= added->flags;
}

/* `layout(constant_id = 1) gl_MaxImageUnits;` (GLSL 7.3.1). */
static void specialize_name(Checker *c, const Head *head, Location at, Name *name)
{
    const LayoutItem *layout = layout_settle(c, head->qualifiers.layout, STORAGE_CONST, TARGET_VARIABLE);
    const LayoutItem *id = layout_find(layout, LAYOUT_CONSTANT_ID);
    if (!id)
        return;

    Symbol *constant = name->symbol ? name->symbol : builtin_variable_find(c, at, name);
    bool is_constant = constant && constant->kind == SYMBOL_VARIABLE && constant->default_value;
    if (is_constant && check_is_global(c))
        variable_specialize(c, at, constant, id);
    else
        check_error(c, at, "only a constant can be given a constant_id, and only outside any function");
}

/* `qualifiers name;`, where the name is not that of a type. */
static void qualify_name(Checker *c, const Head *head, Location at, Name *name)
{
    if (layout_find(head->qualifiers.layout, LAYOUT_CONSTANT_ID)) {
        specialize_name(c, head, at, name);
        return;
    }

    const LayoutItem *layout = layout_settle(c, head->qualifiers.layout, head->qualifiers.storage, TARGET_BLOCK);
    if (!layout_find(layout, LAYOUT_BUFFER_REFERENCE))
        declare_again(c, head, at, name);
    else if (check_is_global(c))
        reference_declare(c, at, name);
    else
        check_error(c, at, "a block cannot be declared in a function");
}

/* `qualifiers type;` has an effect only for atomic_uint, where it sets the next counter's offset (GLSL 4.4.6). */
static void qualify_type(Checker *c, const Head *head, Location at, const Type *type)
{
    /* The forward declaration of a buffer reference may be repeated. */
    Qualifiers qualifiers = head->qualifiers;
    if (type->kind == TYPE_REFERENCE && qualifiers.layout)
        return;

    qualifiers.layout = layout_settle(c, qualifiers.layout, qualifiers.storage, TARGET_VARIABLE);
    storage_check(c, at, &qualifiers);
    if (type->holds & HOLDS_COUNTER)
        claim_counters(c, &qualifiers, at, 0);
}

void declare_without_names(Checker *c, Head *head, Expr *type)
{
    if (type->kind == EXPR_NAME)
        qualify_name(c, head, type->at, type->name);
    else
        qualify_type(c, head, type->at, type->type);
}

void declare_type_alone(Checker *c, Expr *expr)
{
    if (expr->kind != EXPR_TYPE && !expr_is_error(expr))
        check_error(c, expr->at, "expected a declaration; statements belong in a function");
}
